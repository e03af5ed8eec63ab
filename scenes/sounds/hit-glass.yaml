# A crack, then pieces that tinkle down.
peak: -6
reverb: {mix: 0.25, decay: 0.9}
seed: 24
layers:
  - {noise: 1.8, pitch: 5200, attack: 0.001, decay: 0.22, length: 0.22}
  - {modes: [[1, 1, 0.12], [1.9, 0.5, 0.08]], pitch: 1500, attack: 0.001, length: 0.12, gain: 0.6}
  - {modes: [[1, 1, 0.14], [2.3, 0.4, 0.08]], pitch: 3900, at: 0.04, attack: 0.001, length: 0.14, gain: 0.4, scatter: {count: 26, over: 0.7, detune: 8, thinning: true}}
