# A thump among folding seats, which clatter.
peak: -9
reverb: {mix: 0.25, decay: 0.7}
seed: 26
layers:
  - {modes: [[1, 1, 0.12], [1.8, 0.6, 0.09], [3.3, 0.3, 0.05]], pitch: 210, attack: 0.001, length: 0.13}
  - {modes: [[1, 1, 0.05], [2.1, 0.5, 0.03]], pitch: 640, at: 0.03, attack: 0.001, length: 0.05, gain: 0.55, scatter: {count: 9, over: 0.35, detune: 5, thinning: true}}
