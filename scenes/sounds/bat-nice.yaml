# Near the barrel: a round, woody knock.
peak: -5
drive: 1.7
reverb: {mix: 0.15, decay: 0.8, echo: 0.07}
layers:
  - {noise: 2.2, pitch: 2200, attack: 0.001, decay: 0.03, length: 0.04, gain: 0.8}
  - {modes: [[1, 1, 0.11], [1.66, 0.6, 0.07], [2.6, 0.35, 0.05]], pitch: 720, attack: 0.001, length: 0.12}
  - {tone: [1, 0.2], pitch: 150, bend: [8, 0, -3], attack: 0.001, decay: 0.12, length: 0.12, gain: 0.45}
