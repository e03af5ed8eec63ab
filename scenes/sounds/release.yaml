# The ball leaves the hand. It starts sharply, because players time their swing from it.
peak: -14
reverb: {mix: 0.12, decay: 0.5}
layers:
  - {noise: 1.1, pitch: 1700, bend: [-5, 3, 6], attack: 0.008, decay: 0.3, length: 0.12, release: 0.06}
  - {tone: [1, 0.15], pitch: 330, bend: [0, 9, 13], attack: 0.004, decay: 0.14, length: 0.08, gain: 0.55}
