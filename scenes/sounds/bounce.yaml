peak: -12
reverb: {mix: 0.08, decay: 0.4}
seed: 5
layers:
  - {tone: [1, 0.3], pitch: 150, bend: [9, 0, -4], decay: 0.14, length: 0.12}
  - {noise: 1.5, pitch: 480, decay: 0.07, length: 0.08, gain: 0.5}
  - {noise: 1.6, pitch: 3400, attack: 0.006, decay: 0.18, length: 0.16, gain: 0.14}
