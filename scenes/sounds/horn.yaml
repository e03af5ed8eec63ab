# Two blasts of an air horn.
peak: -11
reverb: {mix: 0.3, decay: 1, echo: 0.2}
layers:
  - {tone: [1, 0.7, 0.6, 0.4, 0.25, 0.15], notes: "E4+G4+A#4:2 - E4+G4+A#4:6", step: 0.1, attack: 0.02, release: 0.06}
