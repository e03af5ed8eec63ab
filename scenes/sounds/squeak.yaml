# A rubber duck, squeezed twice.
peak: -13
reverb: {mix: 0.2, decay: 0.5}
layers:
  - {tone: [1, 0.6, 0.4], pitch: 1100, bend: [-4, 4, 1], attack: 0.02, length: 0.12, release: 0.03}
  - {tone: [1, 0.6, 0.4], pitch: 1300, bend: [-2, 5, -4], at: 0.2, attack: 0.02, length: 0.2, release: 0.04}
