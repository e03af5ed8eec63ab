# A motor revving, and its blast of air.
peak: -8
reverb: {mix: 0.2, decay: 0.8}
layers:
  - {tone: saw, pitch: 80, bend: [0, 12, 14, 7], vibrato: [24, 0.7], attack: 0.04, length: 1.1, release: 0.35, gain: 0.45}
  - {noise: 1.6, pitch: 800, bend: [-6, 12, 4], attack: 0.06, length: 1, release: 0.45}
