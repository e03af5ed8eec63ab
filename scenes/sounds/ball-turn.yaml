# A hit is sent off another way.
peak: -16
layers:
  - {noise: 0.8, pitch: 1100, bend: [-7, 8], attack: 0.015, length: 0.06, release: 0.1}
  - {tone: [1, 0.2], pitch: 330, bend: [-3, 10], attack: 0.004, length: 0.07, release: 0.07, gain: 0.6}
