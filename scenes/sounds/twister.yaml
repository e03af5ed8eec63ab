# A howl of wind that winds upward.
peak: -8
reverb: {mix: 0.3, decay: 1}
layers:
  - {noise: 0.7, pitch: 450, bend: [-5, 7, 3, 14, 10, 22], attack: 0.06, length: 1.4, release: 0.4}
  - {tone: [1, 0.1], pitch: 380, bend: [0, 9, 19], vibrato: [8, 2], attack: 0.1, length: 1.2, release: 0.3, gain: 0.25}
