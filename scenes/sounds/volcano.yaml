# "Slow Boil": a bamboo flute over a marimba and log drums. Sixteen bars.
peak: -18
bus: music
loop: 33.28
reverb: {mix: 0.3, decay: 1.3}
layers:
  # The flute.
  - tone: [1, 0.08, 0.22]
    vibrato: [5, 0.16]
    attack: 0.05
    decay: 3
    release: 0.08
    gain: 0.6
    pan: 0.2
    step: &step 0.26
    notes: >
      A5:3 G5 F5 G5 A5:2  | D5:4 -:4          | G5:3 F5 E5 F5 G5:2  | A5:4 -:4          |
      D6:3 C6 Bb5:2 F5:2  | G5:3 A5 G5:2 E5:2 | F5 E5 D5:4 -:2      | C#5:2 E5:2 -:4    |
      - D6:2 C6 D6:2 A5:2 | C6 A5 G5 A5:3 -:2 | - C6:2 A5 C6:2 G5:2 | A5 G5 F5 D5:3 -:2 |
      F5:3 G5 Bb5:2 D6:2  | C6:3 G5 E5:2 G5:2 | A5:3 F5 D5:4        | E5:3 -:5          |
  # The marimba.
  - modes: [[1, 1, 0.6], [3.93, 0.25, 0.12]]
    length: 0.45
    gain: 0.7
    pan: -0.4
    step: *step
    times: 2
    notes: >
      A3 F4 D4 A4:2 F4 D4 F4   | A3 F4 D4 A4:2 F4 D4 F4 | C4 G4 E4 C5:2 G4 E4 G4 | A3 F4 D4 A4:2 F4 D4 F4   |
      Bb3 F4 D4 Bb4:2 F4 D4 F4 | C4 G4 E4 C5:2 G4 E4 G4 | A3 F4 D4 A4:2 F4 D4 F4 | A3 E4 C#4 A4:2 E4 C#4 E4 |
  # The bass.
  - tone: [1, 0.55, 0.2]
    attack: 0.01
    decay: 1.6
    release: 0.06
    gain: 0.5
    step: *step
    times: 2
    notes: >
      D2:3 D2:3 A2:2   | D2:3 D2:3 A2:2 | C2:3 C2:3 G2:2 | D2:3 D2:3 A2:2 |
      Bb2:3 Bb2:3 F2:2 | C2:3 C2:3 G2:2 | D2:3 D2:3 A2:2 | A2:3 A2:3 E2:2 |
  # Log drums.
  - {modes: [[1, 1, 0.2], [1.6, 0.4, 0.1]], length: 0.18, gain: 0.4, pan: 0.45, step: *step, times: 16, notes: "D3:2 A3 D3:2 A3 A3 F3"}
