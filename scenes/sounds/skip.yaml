# A flat stone slapping water.
peak: -13
reverb: {mix: 0.15, decay: 0.5}
layers:
  - {tone: [1, 0.15], pitch: 520, bend: [-5, 7, 14], decay: 0.16, length: 0.12}
  - {noise: 1.5, pitch: 3000, attack: 0.001, decay: 0.07, length: 0.07, gain: 0.4}
