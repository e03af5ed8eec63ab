# "Full of Beans": sixteen bars of shuffle for a ballpark organ. A beat is three steps.
peak: -4
bus: music
loop: 25.92
reverb: {mix: 0.3, decay: 1.3}
layers:
  - tone: [1, 0.7, 0.55, 0.3, 0, 0.14, 0, 0.1]
    vibrato: [6.6, 0.1]
    step: &step 0.135
    attack: 0.007
    decay: 5
    release: 0.025
    pan: 0.15
    notes: &tune >
      G4:2 A4 C5:2 E5 -:2 G5:4       | E5:2 D#5 E5:2 C5 G4:3 -:3      |
      A4:2 C5 D5:2 F5 -:2 A5:4       | G5:2 F#5 G5:2 E5 C5:3 -:3      |
      G4:2 A4 C5:2 E5 -:2 G5:4       | A5:2 G#5 A5:2 G5 E5:3 C#5:3    |
      D5:2 E5 F#5:2 A5 -:2 F#5 E5:2 D5 | G5:3 -:2 F5 D5:2 B4 G4:2 -   |
      G4:2 A4 C5:2 E5 -:2 G5:4       | E5:2 G5 A5:2 Bb5 -:2 G5:4      |
      A5:2 G#5 A5:2 C6 -:2 A5 F5:3   | A5:2 G#5 A5:2 C6 -:2 A5 D#5:3  |
      E5:2 G5 C6:3 C#6:2 A5 G5:2 E5  | F#5:2 A5 D5:3 F5:2 G5 B4:2 D5  |
      C5:3 E5:2 G5 C6:3 -:3          | -:3 G5 F5 D5 B4:2 A4 F4:2 F#4  |
  # The organ's percussion stop: a ping at the front of each note.
  - {modes: [[2, 1, 0.25], [3, 0.6, 0.15]], notes: *tune, step: *step, length: 0.2, gain: 0.3, pan: 0.3}
  # The tune an octave down, from the far side of a spinning speaker.
  - {tone: [1, 0.5, 0.6], bend: [-12], vibrato: [5.7, 0.14], notes: *tune, step: *step, attack: 0.007, decay: 5, release: 0.025, gain: 0.3, pan: -0.2}
  # Chords on the second and fourth beats, two to a bar.
  - tone: [1, 0.6, 0.3, 0.2]
    vibrato: [6.2, 0.08]
    step: &half-bar 0.81
    at: 0.405
    length: 0.16
    attack: 0.008
    release: 0.05
    gain: 0.7
    pan: -0.4
    notes: >
      G3+C4+E4 G3+C4+E4    | G3+C4+E4 G3+C4+E4     | A3+C4+F4 A3+C4+F4   | G3+C4+E4 G3+C4+E4     |
      G3+C4+E4 G3+C4+E4    | G3+C#4+E4 G3+C#4+E4   | A3+C4+F#4 A3+C4+F#4 | B3+D4+F4 B3+D4+F4     |
      G3+C4+E4 G3+C4+E4    | Bb3+C4+E4 Bb3+C4+E4   | A3+C4+F4 A3+C4+F4   | A3+C4+D#4 A3+C4+D#4   |
      G3+C4+E4 G3+C#4+E4   | A3+C4+F#4 B3+D4+F4    | G3+C4+E4 G3+C4+E4   | B3+D4+F4 B3+D4+F4     |
  - tone: [1, 0.7, 0.35, 0.15]
    step: &beat 0.405
    length: 0.27
    attack: 0.008
    decay: 2
    release: 0.06
    gain: 0.7
    notes: >
      C3 - G2 -  | C3 - G2 E2    | F2 - C3 -  | C3 G2 A2 B2  | C3 - G2 - | A2 - E2 C#3 | D3 - A2 F#2 | G2 G2 A2 B2 |
      C3 - G2 -  | C3 Bb2 G2 E2  | F2 - C3 -  | F#2 - A2 F#2 | G2 - A2 - | D3 - G2 -   | C3 G2 C3 -  | G2 - A2 B2  |
  # Bells answer in the tune's rests.
  - {modes: [[1, 1, 0.7], [2.76, 0.15, 0.2]], step: *step, length: 0.7, gain: 0.25, pan: 0.6, notes: "-:21 E6 G6 C7 -:21 C7 G6 E6 -:129 E6 G6 C7"}
  # A brush on the off beats, and a shaker.
  - {noise: 2, notes: C7, step: *half-bar, times: 32, at: *beat, decay: 0.14, length: 0.12, gain: 0.22}
  - {noise: 1, notes: "A8:2 A8", step: *step, times: 64, attack: 0.004, decay: 0.06, length: 0.05, gain: 0.1, pan: -0.5}
