# A muffled flump.
peak: -11
reverb: {mix: 0.08, decay: 0.4}
seed: 28
layers:
  - {tone: [1, 0.25], pitch: 110, bend: [7, 0, -5], attack: 0.004, decay: 0.16, length: 0.15}
  - {noise: 2.2, pitch: 620, bend: [3, -7], attack: 0.006, decay: 0.2, length: 0.2, gain: 0.8}
