# A silo's worth of corn, popping.
peak: -9
reverb: {mix: 0.2, decay: 0.6}
layers:
  - {tone: [1, 0.3], pitch: 620, bend: [7, -5], attack: 0.001, decay: 0.04, length: 0.04, scatter: {count: 60, over: 1.5, detune: 8, thinning: true}}
