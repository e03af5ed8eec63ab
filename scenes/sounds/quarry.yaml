# "Rock Steady": a work song for a tuba, a trombone and an anvil. Sixteen bars.
peak: -18
bus: music
loop: 38.4
reverb: {mix: 0.3, decay: 1.3, echo: 0.3}
layers:
  # The trombone.
  - tone: [1, 0.8, 0.5, 0.3, 0.15]
    vibrato: [5, 0.08]
    attack: 0.04
    decay: 3
    release: 0.06
    gain: 0.6
    pan: 0.2
    step: &step 0.3
    notes: >
      E4:2 G4 A4 B4:2 -:2  | A4 G4 E4:2 -:4     | G4:2 B4 D5 B4:2 -:2   | C#5 B4 A4:2 -:4 |
      E5:2 D5 B4 D5:2 -:2  | B4 A4 G4 E4:3 -:2  | F#4:2 A4:2 D5:2 A4:2  | B4:4 -:4        |
      - E5 E5 D5 E5:2 B4:2 | -:4 G4 A4 B4:2     | - D5 D5 B4 D5:2 G4:2  | -:4 E4 G4 A4:2  |
      B4:2 E5:2 G5:2 E5:2  | D5 B4 A4 G4:3 E4:2 | F#4:2 A4:2 F#4:2 D4:2 | Eb4:2 F#4:2 -:4 |
  # Slates, struck like a marimba.
  - modes: [[1, 1, 0.6], [3.93, 0.25, 0.12]]
    length: 0.45
    gain: 0.6
    pan: -0.4
    step: *step
    times: 2
    notes: >
      - B3+E4+G4:2 B3+E4+G4:2 B3+E4+G4:3    | - B3+E4+G4:2 B3+E4+G4:2 B3+E4+G4:3       |
      - B3+D4+G4:2 B3+D4+G4:2 B3+D4+G4:3    | - C#4+E4+A4:2 C#4+E4+A4:2 C#4+E4+A4:3    |
      - B3+E4+G4:2 B3+E4+G4:2 B3+E4+G4:3    | - B3+E4+G4:2 B3+E4+G4:2 B3+E4+G4:3       |
      - D4+F#4+A4:2 D4+F#4+A4:2 D4+F#4+A4:3 | - B3+Eb4+F#4:2 B3+Eb4+F#4:2 B3+Eb4+F#4:3 |
  # The tuba.
  - tone: [1, 0.9, 0.5, 0.2]
    attack: 0.025
    length: 0.22
    release: 0.05
    gain: 0.55
    step: *step
    times: 2
    notes: >
      E2:3 E2 B2:2 E2:2 | E2:3 E2 B2:2 E2:2 | G2:3 G2 D3:2 G2:2 | A2:3 A2 E3:2 A2:2  |
      E2:3 E2 B2:2 E2:2 | E2:3 E2 B2:2 E2:2 | D2:3 D2 A2:2 D2:2 | B1:3 B1 F#2:2 B1:2 |
  # The anvil.
  - {modes: [[1, 1, 0.4], [2.76, 0.6, 0.25], [5.4, 0.3, 0.1]], length: 0.35, gain: 0.2, pan: 0.55, step: *step, times: 16, notes: "-:6 B5:2"}
