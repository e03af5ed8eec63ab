peak: -14
layers:
  - {modes: [[1, 1, 0.09], [3.93, 0.18, 0.03]], pitch: G5, bend: [-2, 0, 0, 0], attack: 0.001, length: 0.09}
