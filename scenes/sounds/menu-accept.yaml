peak: -15
reverb: {mix: 0.15, decay: 0.5}
layers:
  - {modes: [[1, 1, 0.28], [2, 0.15, 0.15], [3.93, 0.2, 0.06]], notes: G5 C6+E6, step: 0.06, attack: 0.001, length: 0.28}
