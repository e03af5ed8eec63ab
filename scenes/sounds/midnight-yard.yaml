# "Who Goes There": a waltz for a theremin and a harpsichord. Sixteen bars.
peak: -18
bus: music
loop: 25.92
reverb: {mix: 0.45, decay: 1.8}
layers:
  # The theremin.
  - tone: [1, 0.18, 0.05]
    vibrato: [6, 0.3]
    attack: 0.1
    release: 0.14
    gain: 0.5
    pan: 0.15
    step: &step 0.27
    notes: >
      E5:4 A5:2       | G#5:2 A5:2 E5:2 | F5:4 D5:2      | E5:4 -:2 |
      C5:2 F5:2 A5:2  | G#5:2 A5:2 F5:2 | E5:4 Eb5:2     | E5:3 -:3 |
      C6:4 B5:2       | A5:2 E5:2 C5:2  | D5:2 F5:2 B5:2 | A5:4 -:2 |
      A5:2 G5 F5 C5:2 | D5:2 E5 F5 A4:2 | G#4:4 B4:2     | E5:2 -:4 |
  # The harpsichord.
  - modes: [[1, 0.8, 0.6], [2, 0.7, 0.5], [3, 0.6, 0.35], [6, 0.3, 0.2]]
    length: 0.22
    release: 0.05
    gain: 0.8
    pan: -0.35
    step: *step
    times: 2
    notes: >
      -:2 A3+C4+E4:2 A3+C4+E4:2   | -:2 A3+C4+E4:2 A3+C4+E4:2   |
      -:2 A3+D4+F4:2 A3+D4+F4:2   | -:2 A3+C4+E4:2 A3+C4+E4:2   |
      -:2 A3+C4+F4:2 A3+C4+F4:2   | -:2 A3+D4+F4:2 A3+D4+F4:2   |
      -:2 G#3+B3+E4:2 G#3+B3+E4:2 | -:2 G#3+B3+E4:2 G#3+B3+E4:2 |
  # The bass, on tiptoe.
  - tone: [1, 0.55, 0.2]
    attack: 0.01
    decay: 1.6
    release: 0.06
    length: 0.35
    gain: 0.6
    step: *step
    times: 2
    notes: >
      A2:6 | E2:6 | D2:6 | E2:6 |
      F2:6 | A2:6 | E2:6 | B2:6 |
  # A far bell.
  - {modes: [[1, 1, 3], [2.4, 0.4, 2], [3, 0.3, 1.2]], length: 2.5, gain: 0.25, pan: 0.6, step: *step, times: 2, notes: "A3:48"}
