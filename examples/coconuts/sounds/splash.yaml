peak: -10
layers:
  - {tone: [1], pitch: 220, bend: [0, 16], decay: 0.2, length: 0.13}
  - {noise: 2.5, pitch: 1900, attack: 0.02, decay: 0.7, length: 0.6, gain: 0.6}
