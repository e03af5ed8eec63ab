# Off the handle or the tip: a dull clonk, and a buzz that stings the hands.
peak: -6
drive: 1.3
reverb: {mix: 0.09, decay: 0.5}
seed: 2
layers:
  - {noise: 1.8, pitch: 1200, attack: 0.0005, decay: 0.04, length: 0.04}
  - {modes: [[1, 1, 0.1], [1.41, 0.7, 0.08], [2.2, 0.3, 0.05]], pitch: 340, bend: [1, -2], attack: 0.001, length: 0.11}
  - {tone: [1, 0.5, 0.6, 0.2, 0.3], pitch: 165, bend: [0, -3], vibrato: [32, 1.6], decay: 0.42, length: 0.28, gain: 0.3}
