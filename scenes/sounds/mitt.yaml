peak: -5
drive: 2
reverb: {mix: 0.1, decay: 0.5, echo: 0.04}
seed: 3
layers:
  - {noise: 2.2, pitch: 1500, attack: 0.0003, decay: 0.045, length: 0.05, gain: 0.9}
  - {tone: [1, 0.3], pitch: 165, bend: [13, 2, -3, -5], attack: 0.001, decay: 0.13, length: 0.12, gain: 0.6}
  - {noise: 1.2, pitch: 380, decay: 0.09, length: 0.09, gain: 0.5}
