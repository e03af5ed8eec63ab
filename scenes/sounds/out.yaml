# A toy tuba slumps.
peak: -13
reverb: {mix: 0.2, decay: 0.8}
layers:
  - &tuba {tone: saw, formants: [520, 1200], notes: G3 Eb3, step: 0.15, length: 0.1, attack: 0.015, release: 0.04}
  - {<<: *tuba, notes: C3, at: 0.3, bend: [0, 0, -0.3, -2], vibrato: [6, 0.15], length: 0.3, release: 0.16}
  - {modes: [[1, 1, 0.35], [3.93, 0.25, 0.1]], notes: G4 Eb4 C4, step: 0.15, length: 0.35, gain: 0.6}
