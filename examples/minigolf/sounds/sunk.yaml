peak: -9
reverb: {mix: 0.2, decay: 0.8}
layers:
  - {modes: [[1, 1, 0.08], [1.7, 0.5, 0.05]], notes: G4 E4 C4, step: 0.07, length: 0.08}
  - {modes: [[1, 1, 0.8], [3, 0.2, 0.3]], notes: G5 C6 E6 G6, at: 0.3, step: 0.09, length: 0.7, gain: 0.7}
