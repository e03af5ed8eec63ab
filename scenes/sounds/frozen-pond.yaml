# "Thin Ice": a skating waltz for a celesta and sleigh bells. Sixteen bars.
peak: -18
bus: music
loop: 22.08
reverb: {mix: 0.4, decay: 1.7}
layers:
  # The celesta.
  - modes: [[1, 1, 1.2], [2, 0.15, 0.5], [4, 0.12, 0.25]]
    length: 0.7
    release: 0.2
    pan: 0.2
    step: &step 0.23
    notes: >
      A5:4 C6:2        | D6:3 C6 A5:2      | Bb5:4 D6:2        | C6:6    |
      F6:3 E6 C6:2     | D6:3 C6 Bb5:2     | G5:2 A5:2 G5:2    | F5:6    |
      C6 D6 C6 A5 F5:2 | A5 Bb5 A5 F5 D5:2 | G5 A5 Bb5 D6 G6:2 | E6:6    |
      F6:2 C6:2 A5:2   | Bb5:2 D6:2 F6:2   | E6:2 C6:2 G5:2    | F5+F6:6 |
  # Strings.
  - tone: [1, 0.45, 0.25, 0.1]
    vibrato: [5, 0.07]
    attack: 0.05
    length: 0.22
    release: 0.12
    gain: 0.5
    pan: -0.35
    step: *step
    times: 2
    notes: >
      -:2 A3+C4+F4:2 A3+C4+F4:2   | -:2 A3+D4+F4:2 A3+D4+F4:2   |
      -:2 Bb3+D4+G4:2 Bb3+D4+G4:2 | -:2 C4+E4+G4:2 C4+E4+G4:2   |
      -:2 A3+C4+F4:2 A3+C4+F4:2   | -:2 Bb3+D4+F4:2 Bb3+D4+F4:2 |
      -:2 C4+E4+G4:2 C4+E4+G4:2   | -:2 A3+C4+F4:2 A3+C4+F4:2   |
  # The bass.
  - tone: [1, 0.55, 0.2]
    attack: 0.01
    decay: 1.6
    release: 0.06
    length: 0.6
    gain: 0.5
    step: *step
    times: 2
    notes: >
      F2:6 | D3:6  | G2:6 | C3:6 |
      F2:6 | Bb2:6 | C3:6 | F2:6 |
  # Sleigh bells.
  - {noise: 0.3, attack: 0.01, decay: 0.25, length: 0.15, gain: 0.1, pan: 0.5, step: *step, times: 16, notes: "G8:2 G8 A8 G8:2"}
