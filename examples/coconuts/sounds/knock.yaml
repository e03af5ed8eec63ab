peak: -8
layers:
  - {modes: [[1, 1, 0.09], [2.4, 0.5, 0.05]], pitch: 620, attack: 0.0005, length: 0.1}
  - {noise: 1.5, pitch: 2400, attack: 0.0005, decay: 0.02, length: 0.02, gain: 0.4}
