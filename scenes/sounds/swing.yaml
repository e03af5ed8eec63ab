peak: -14
layers:
  - {noise: 1.3, pitch: 800, bend: [-8, 5, 2, -8, -14], attack: 0.06, length: 0.07, release: 0.17}
  - {noise: 0.3, pitch: 420, bend: [-5, 5, 0, -7], attack: 0.06, length: 0.07, release: 0.15, gain: 0.45}
