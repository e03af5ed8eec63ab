# Boing.
peak: -9
reverb: {mix: 0.15, decay: 0.5}
layers:
  - {tone: [1, 0.45, 0.2], pitch: 150, bend: [-5, 5, 9, 11], vibrato: [17, 1], attack: 0.003, decay: 0.5, length: 0.42}
  - {noise: 1.4, pitch: 420, attack: 0.001, decay: 0.04, length: 0.04, gain: 0.5}
