# A ghost, leaving.
peak: -11
reverb: {mix: 0.5, decay: 1.2}
layers:
  - {tone: [1, 0.2], pitch: 520, bend: [-5, 4, 7, 2, 12], vibrato: [7, 0.8], attack: 0.1, length: 1, release: 0.3}
