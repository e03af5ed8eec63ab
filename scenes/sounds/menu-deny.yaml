peak: -17
layers:
  - {tone: [1, 0.2, 0.55, 0.1, 0.25], notes: A3+Bb3 F#3+G3, step: 0.11, bend: [0, -1], attack: 0.004, length: 0.065, release: 0.03}
