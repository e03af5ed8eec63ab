# A thick gulp, a long hiss and some spitting.
peak: -8
reverb: {mix: 0.2, decay: 0.7}
seed: 31
layers:
  - {tone: [1, 0.3], pitch: 110, bend: [4, -4, 6], attack: 0.004, decay: 0.25, length: 0.22}
  - {noise: 1.6, pitch: 6000, bend: [2, 0, -4], attack: 0.04, decay: 1.6, length: 1.4, gain: 0.7}
  - {noise: 1.2, pitch: 2600, at: 0.1, attack: 0.001, decay: 0.02, length: 0.02, gain: 0.3, scatter: {count: 20, over: 1.1, detune: 7, thinning: true}}
