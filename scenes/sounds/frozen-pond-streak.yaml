# Joins frozen-pond.yaml on a streak. Eight bars.
peak: -19
bus: music
loop: 11.04
reverb: {mix: 0.4, decay: 1.7}
layers:
  # A harp.
  - modes: [[1, 1, 0.7], [2, 0.5, 0.4], [3, 0.25, 0.2]]
    length: 0.3
    release: 0.08
    gain: 0.9
    pan: -0.3
    step: &step 0.23
    notes: >
      C4:0.5 F4:0.5 A4:0.5 C5:0.5 F5:0.5 A5:0.5 F5 C5 A4    | D4:0.5 F4:0.5 A4:0.5 D5:0.5 F5:0.5 A5:0.5 F5 D5 A4    |
      D4:0.5 G4:0.5 Bb4:0.5 D5:0.5 G5:0.5 Bb5:0.5 G5 D5 Bb4 | C4:0.5 E4:0.5 G4:0.5 C5:0.5 E5:0.5 G5:0.5 E5 C5 G4    |
      C4:0.5 F4:0.5 A4:0.5 C5:0.5 F5:0.5 A5:0.5 F5 C5 A4    | D4:0.5 F4:0.5 Bb4:0.5 D5:0.5 F5:0.5 Bb5:0.5 F5 D5 Bb4 |
      C4:0.5 E4:0.5 G4:0.5 C5:0.5 E5:0.5 G5:0.5 E5 C5 G4    | C4:0.5 F4:0.5 A4:0.5 C5:0.5 F5:0.5 A5:0.5 F5 C5 A4    |
  # A soft drum.
  - {tone: [1, 0.3], bend: [10, 0, -3], decay: 0.3, length: 0.14, gain: 0.8, step: *step, times: 8, notes: "F2:6"}
  # A tambourine.
  - {noise: 1.8, decay: 0.16, length: 0.1, gain: 0.35, pan: 0.4, step: *step, times: 8, notes: "-:2 C8:2 C8 C8"}
