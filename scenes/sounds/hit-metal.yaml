# A hollow pole: partials that are out of tune with each other, and ring on.
peak: -7
reverb: {mix: 0.3, decay: 1.1, echo: 0.15}
seed: 22
layers:
  - {modes: [[1, 1, 0.9], [1.02, 0.5, 0.8], [2.76, 0.8, 0.6], [5.4, 0.45, 0.3], [8.9, 0.2, 0.14]], pitch: 390, attack: 0.001, length: 0.9}
  - {noise: 1.6, pitch: 3200, attack: 0.001, decay: 0.025, length: 0.03, gain: 0.6}
