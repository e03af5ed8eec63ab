# "Elevated Blues": a vibraphone over a walking bass. A beat is three steps. Sixteen bars.
peak: -18
bus: music
loop: 34.56
reverb: {mix: 0.25, decay: 1.1}
layers:
  # The vibraphone.
  - modes: [[1, 1, 1.6], [4, 0.2, 0.3]]
    vibrato: [5, 0.08]
    length: 0.6
    release: 0.15
    gain: 0.8
    pan: 0.25
    step: &step 0.18
    notes: >
      -:2 C5 Eb5:2 F5:4 G#5:2 F5      | Eb5:2 C5:4 -:6         |
      -:2 D5 F5:2 G5:4 G#5:2 G5       | F5:2 D5:4 -:6          |
      -:2 C6 A5:2 F5 G#5:2 A5 F5:3    | G5:2 E5 C5:2 Bb4:4 -:3 |
      A4:2 C5 Eb5:2 F5:4 -:3          | -:6 G5:2 F#5 E5:3      |
      F5:3 C6:2 C6:4 Bb5:2 G#5        | A5:2 F5:4 -:6          |
      F5:3 Bb5:2 Bb5:4 G#5:2 G5       | G#5:2 F5:4 -:6         |
      C6:2 Eb6 C6:2 B5 Bb5:2 G#5 F5:3 | G5:2 Bb5 G5:2 E5:4 -:3 |
      F5:2 Eb5 C5:2 F5:4 -:3          | -:12                   |
  # An electric piano.
  - tone: [1, 0.35, 0.1]
    attack: 0.005
    decay: 1.5
    length: 0.3
    release: 0.06
    gain: 0.55
    pan: -0.35
    step: *step
    times: 2
    notes: >
      A3+Eb4+F4:5 A3+Eb4+F4:7 | A3+Eb4+F4:5 A3+Eb4+F4:7 | G#3+Bb3+D4:5 G#3+Bb3+D4:7 | G#3+Bb3+D4:5 G#3+Bb3+D4:7 |
      A3+Eb4+F4:5 A3+Eb4+F4:7 | Bb3+C4+E4:5 Bb3+C4+E4:7 | A3+Eb4+F4:5 A3+Eb4+F4:7   | Bb3+C4+E4:5 Bb3+C4+E4:7   |
  # The bass.
  - tone: [1, 0.55, 0.2]
    attack: 0.01
    decay: 1.6
    release: 0.06
    length: 0.42
    gain: 0.65
    step: *step
    times: 2
    notes: >
      F2:3 A2:3 C3:3 D3:3 | F3:3 D3:3 C3:3 A2:3 | Bb2:3 D3:3 F3:3 G3:3 | Bb3:3 G3:3 F3:3 D3:3 |
      F2:3 A2:3 C3:3 D3:3 | C3:3 A2:3 G2:3 E2:3 | F2:3 A2:3 C3:3 D3:3  | C3:3 A2:3 G2:3 E2:3  |
  # The ride cymbal.
  - {noise: 0.8, decay: 0.3, length: 0.2, gain: 0.1, pan: 0.5, step: *step, times: 32, notes: "A8:3 A8:2 A8"}
