# A plank, knocked once.
peak: -7
drive: 1.2
reverb: {mix: 0.2, decay: 0.7, echo: 0.1}
seed: 21
layers:
  - {modes: [[1, 1, 0.16], [2.4, 0.7, 0.1], [4.1, 0.4, 0.06]], pitch: 260, attack: 0.001, length: 0.18}
  - {noise: 2, pitch: 1300, attack: 0.001, decay: 0.04, length: 0.05, gain: 0.7}
