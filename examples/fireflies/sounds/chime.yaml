peak: -12
reverb: {mix: 0.35, decay: 1.4}
layers:
  - {modes: [[1, 1, 0.9], [2.76, 0.2, 0.3]], notes: E5 B5, step: 0.07, length: 0.9}
