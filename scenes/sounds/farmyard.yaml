# "Hay Fever": a mouth organ over a banjo. Sixteen bars.
peak: -18
bus: music
loop: 30.72
reverb: {mix: 0.18, decay: 0.8}
layers:
  # The mouth organ.
  - tone: [1, 0.35, 0.6, 0.2, 0.3, 0.08]
    vibrato: [6, 0.1]
    attack: 0.035
    decay: 4
    release: 0.05
    gain: 0.5
    pan: 0.2
    step: &step 0.24
    notes: >
      D5:2 B4 D5 E5 D5 B4:2 | G4:2 A4 B4 D5:3 -   | E5:2 G5:2 E5 D5 C5:2   | B4:4 -:4 |
      D5:2 B4 D5 E5 D5 B4:2 | G5:2 E5 D5 B4:3 -   | A4:2 B4 A4 F#4:2 A4:2  | G4:4 -:4 |
      G5:3 A5 B5:2 G5:2     | A5 G5 E5 D5:3 -:2   | E5:3 G5 A5:2 G5:2      | D5:4 -:4 |
      G5:3 A5 B5:2 G5:2     | A5 G5 E5 B4:3 D5 E5 | F#5:2 E5 D5 A4:2 F#5:2 | G5:3 -:5 |
  # The banjo's roll.
  - modes: [[1, 0.8, 0.4], [2, 1, 0.3], [3, 0.7, 0.2], [5, 0.3, 0.1]]
    length: 0.28
    gain: 0.65
    pan: -0.4
    step: *step
    times: 2
    notes: >
      G3 B3 G4 G3 B3 G4 D4 B3 | G3 B3 G4 G3 B3 G4 D4 B3 | G3 C4 G4 G3 C4 G4 E4 C4  | G3 B3 G4 G3 B3 G4 D4 B3 |
      G3 B3 G4 G3 B3 G4 D4 B3 | G3 B3 G4 G3 B3 G4 E4 B3 | A3 D4 A4 A3 D4 A4 F#4 D4 | G3 B3 G4 G3 B3 G4 D4 B3 |
  # A washtub bass.
  - tone: [1, 0.55, 0.2]
    attack: 0.01
    decay: 1.6
    release: 0.06
    length: 0.3
    gain: 0.6
    step: *step
    times: 2
    notes: >
      G2:4 D2:4 | G2:4 D2:4 | C3:4 G2:4 | G2:4 D2:4 |
      G2:4 D2:4 | E2:4 B2:4 | D2:4 A2:4 | G2:4 D2:4 |
  # Hooves.
  - {modes: [[1, 1, 0.07], [2.4, 0.4, 0.04]], length: 0.06, gain: 0.2, pan: 0.5, step: *step, times: 32, notes: "-:2 D6 A5"}
