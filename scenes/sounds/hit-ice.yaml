# A chip, and the falling chirp of a frozen sheet.
peak: -9
reverb: {mix: 0.3, decay: 0.9}
seed: 25
layers:
  - {noise: 1.4, pitch: 4200, attack: 0.001, decay: 0.04, length: 0.04}
  - {tone: [1, 0.2], pitch: 700, bend: [24, 8, 0, -6], attack: 0.001, decay: 0.3, length: 0.28, gain: 0.6}
