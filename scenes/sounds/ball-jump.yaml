# A hit vanishes, and comes out somewhere else.
peak: -14
reverb: {mix: 0.3, decay: 0.7}
layers:
  - {tone: [1, 0, 0.2], pitch: 660, bend: [7, -12, 0, 14], vibrato: [24, 0.8], attack: 0.004, length: 0.22, release: 0.1}
