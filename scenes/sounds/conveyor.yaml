# A motor races, and the rollers clatter.
peak: -9
drive: 1.6
reverb: {mix: 0.2, decay: 0.7}
layers:
  - {tone: [1, 0.7, 0.5, 0.35, 0.2], pitch: 110, bend: [0, 12, 19], vibrato: [30, 0.8], attack: 0.01, length: 0.7, release: 0.2}
  - {noise: 1.2, pitch: 1800, attack: 0.001, decay: 0.025, length: 0.025, gain: 0.5, scatter: {count: 26, over: 0.8, detune: 4}}
