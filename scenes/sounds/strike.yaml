# Two marimba notes, falling.
peak: -14
reverb: {mix: 0.18, decay: 0.7}
layers:
  - {modes: [[1, 1, 0.4], [3.93, 0.3, 0.12], [9.2, 0.06, 0.04]], notes: G4+D5 Eb4+Bb4, step: 0.11, length: 0.4}
