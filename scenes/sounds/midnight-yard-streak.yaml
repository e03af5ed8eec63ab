# Joins midnight-yard.yaml on a streak. Eight bars.
peak: -19
bus: music
loop: 12.96
reverb: {mix: 0.45, decay: 1.8}
layers:
  # Bones on a xylophone.
  - modes: [[1, 1, 0.25], [3, 0.4, 0.1]]
    length: 0.2
    gain: 0.9
    pan: 0.4
    step: &step 0.27
    notes: >
      C5 E5:0.5 A5:0.5 C6 A5 C6 E5   | C5 E5:0.5 A5:0.5 C6 A5 C6 E5   |
      D5 F5:0.5 A5:0.5 D6 A5 D6 F5   | C5 E5:0.5 A5:0.5 C6 A5 C6 E5   |
      C5 F5:0.5 A5:0.5 C6 A5 C6 F5   | D5 F5:0.5 A5:0.5 D6 A5 D6 F5   |
      E5 G#5:0.5 B5:0.5 E6 B5 E6 G#5 | E5 G#5:0.5 B5:0.5 E6 B5 E6 G#5 |
  # A coffin lid.
  - {tone: [1, 0.3], bend: [10, 0, -3], decay: 0.3, length: 0.14, step: *step, times: 8, notes: "A1:6"}
  # Finger snaps.
  - {noise: 1.8, decay: 0.16, length: 0.1, gain: 0.45, step: *step, times: 8, notes: "-:2 E7:2 E7:2"}
