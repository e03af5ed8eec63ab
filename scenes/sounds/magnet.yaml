# A hum that bends away.
peak: -17
layers:
  - {tone: [1, 0.5, 0.35, 0.2], pitch: 196, bend: [0, 7, 3], vibrato: [28, 0.6], attack: 0.01, length: 0.13, release: 0.04}
