# A thump from below, and a roar of steam.
peak: -7
reverb: {mix: 0.3, decay: 1.2}
layers:
  - {tone: [1, 0.4], pitch: 70, bend: [7, -5], attack: 0.003, decay: 0.35, length: 0.3}
  - {noise: 3, pitch: 900, bend: [-10, 8, 14], attack: 0.04, decay: 1.6, length: 1.4, gain: 0.8}
