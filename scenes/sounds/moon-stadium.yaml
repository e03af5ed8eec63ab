# "One Small Swing": slow chords, and a signal that echoes. Sixteen bars.
peak: -18
bus: music
loop: 38.4
reverb: {mix: 0.55, decay: 2.4, echo: 0.5}
layers:
  # The signal.
  - tone: [1, 0, 0.2, 0, 0.08]
    vibrato: [5, 0.08]
    attack: 0.02
    decay: 3
    release: 0.15
    gain: 0.7
    pan: 0.2
    step: &step 0.3
    notes: >
      G5:3 B5:3 E5:2   | F#5:4 -:4       | G5:3 B5:3 D6:2   | A5:4 -:4 |
      B5:3 G5:3 E5:2   | F#5:3 A5:3 D5:2 | E5:6 G5:2        | D5:4 -:4 |
      -:2 E6:2 D6 B5:3 | A5:3 F#5:3 -:2  | -:2 E6:2 D6 B5:3 | D6:4 -:4 |
      E6:3 B5:3 G5:2   | A5:3 F#5:3 A5:2 | B5:4 G5:2 E5:2   | G5:3 -:5 |
  # The chords.
  - tone: [1, 0.3, 0.15]
    vibrato: [4.5, 0.06]
    attack: 0.3
    release: 0.3
    gain: 0.7
    pan: -0.3
    step: *step
    times: 2
    notes: >
      G3+B3+C4+E4:8 | A3+D4+F#4:8 | G3+B3+C4+E4:8 | A3+D4+F#4:8 |
      G3+B3+D4+E4:8 | A3+D4+F#4:8 | G3+B3+C4+E4:8 | G3+B3+D4:8  |
  # The bass.
  - tone: [1, 0.4]
    attack: 0.03
    decay: 3
    release: 0.1
    gain: 0.45
    step: *step
    times: 2
    notes: >
      C2:3 C2:3 C2:2 | D2:3 D2:3 D2:2 | C2:3 C2:3 C2:2 | D2:3 D2:3 D2:2 |
      E2:3 E2:3 E2:2 | D2:3 D2:3 D2:2 | C2:3 C2:3 C2:2 | G2:3 G2:3 G2:2 |
  # A satellite.
  - {tone: [1], decay: 0.25, length: 0.1, gain: 0.15, pan: 0.7, step: *step, times: 8, notes: "-:13 B6:0.5 B6:2.5"}
