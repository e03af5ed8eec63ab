# A hiss of snow, and a slide whistle going up.
peak: -11
reverb: {mix: 0.3, decay: 1}
layers:
  - {noise: 1.8, pitch: 3200, bend: [-5, 5], attack: 0.02, decay: 0.4, length: 0.35, gain: 0.7}
  - {tone: [1, 0.1], pitch: 620, bend: [0, 10, 16, 17], vibrato: [7, 0.3], attack: 0.03, length: 0.7, release: 0.15}
