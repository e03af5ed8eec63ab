# A flying machine's motor, giving up.
peak: -11
reverb: {mix: 0.3, decay: 0.9}
layers:
  - {tone: [1, 0, 0.33, 0, 0.2], pitch: 700, bend: [10, 0, -7, -14, -26], vibrato: [13, 2.5], attack: 0.005, length: 1.3, release: 0.15}
