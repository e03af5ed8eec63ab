peak: -17
reverb: {mix: 0.12, decay: 0.4}
layers:
  - {modes: [[1, 1, 0.18], [3.93, 0.18, 0.05]], notes: E5 C5, step: 0.06, attack: 0.001, length: 0.18}
