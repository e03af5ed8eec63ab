# Joins sandlot-field.yaml on a streak. Eight bars.
peak: -19
bus: music
loop: 17.92
reverb: {mix: 0.22, decay: 1}
layers:
  # A glockenspiel.
  - modes: [[1, 1, 1.2], [2, 0.15, 0.5], [4, 0.12, 0.25]]
    length: 0.7
    release: 0.2
    gain: 0.6
    pan: 0.4
    step: &step 0.28
    notes: >
      E5 G5 C6 E6 C6 G5 C6 G5 | E5 A5 C6 E6 C6 A5 C6 A5 | F5 A5 C6 F6 C6 A5 C6 A5 | G5 B5 D6 G6 D6 B5 D6 B5 |
      E5 G5 C6 E6 C6 G5 C6 G5 | E5 A5 C6 E6 C6 A5 C6 A5 | G5 B5 D6 G6 D6 B5 D6 B5 | E5 G5 C6 E6 C6 G5 C6 G5 |
  # A stamp.
  - {tone: [1, 0.3], bend: [10, 0, -3], decay: 0.3, length: 0.14, step: *step, times: 8, notes: "C2:3 C2 C2:4"}
  # Claps.
  - {noise: 1.8, decay: 0.16, length: 0.1, gain: 0.6, step: *step, times: 16, notes: "-:2 G6:2"}
