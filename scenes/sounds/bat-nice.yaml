# Near the barrel: a round, woody knock.
peak: -3
drive: 2.4
reverb: {mix: 0.15, decay: 0.8, echo: 0.07}
seed: 1
layers:
  - {noise: 2.2, pitch: 2400, attack: 0.0002, decay: 0.045, length: 0.05}
  - {modes: [[1, 1, 0.07], [1.66, 0.8, 0.055], [2.6, 0.5, 0.04]], pitch: 760, attack: 0.0003, length: 0.08, gain: 0.85}
  - {noise: 1.2, pitch: 1100, attack: 0.0005, decay: 0.07, length: 0.08, gain: 0.45}
  - {tone: [1, 0.2], pitch: 150, bend: [8, 0, -3], attack: 0.001, decay: 0.12, length: 0.12, gain: 0.25}
