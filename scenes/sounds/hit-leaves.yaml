# A rustle, and twigs.
peak: -12
reverb: {mix: 0.1, decay: 0.5}
seed: 27
layers:
  - {noise: 2, pitch: 3400, bend: [2, -4], attack: 0.015, decay: 0.5, length: 0.45}
  - {noise: 1, pitch: 1700, attack: 0.001, decay: 0.012, length: 0.012, gain: 0.8, scatter: {count: 10, over: 0.35, detune: 7, thinning: true}}
