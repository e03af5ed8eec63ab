# A wooden bar. Each step of a count plays its sound one note higher.
peak: -9
layers:
  - {modes: [[1, 1, 0.22], [4, 0.35, 0.06]], notes: C5, attack: 0.001, length: 0.25}
  - {noise: 1.5, pitch: 2500, attack: 0.001, decay: 0.015, length: 0.015, gain: 0.3}
