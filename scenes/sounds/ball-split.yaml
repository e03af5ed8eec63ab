# A hit pops into several.
peak: -11
reverb: {mix: 0.2, decay: 0.5}
layers:
  - {noise: 1.2, pitch: 1500, bend: [4, -10], attack: 0.001, decay: 0.04, length: 0.05, gain: 0.7}
  - {tone: [1, 0.25], pitch: 587, bend: [-5, 9], attack: 0.002, decay: 0.06, length: 0.07, scatter: {count: 3, over: 0.16, detune: 5}}
