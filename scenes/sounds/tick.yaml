# Dry and sudden, so that its moment is beyond doubt.
peak: -6
layers:
  - {modes: [[1, 1, 0.05], [2.4, 0.4, 0.025]], pitch: 1250, attack: 0.001, length: 0.05}
  - {noise: 2, pitch: 3500, attack: 0.001, decay: 0.01, length: 0.01, gain: 0.4}
