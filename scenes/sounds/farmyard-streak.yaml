# Joins farmyard.yaml on a streak. Eight bars.
peak: -19
bus: music
loop: 15.36
reverb: {mix: 0.18, decay: 0.8}
layers:
  # A fiddle saws away.
  - tone: [1, 0.7, 0.5, 0.4, 0.3, 0.2]
    attack: 0.025
    decay: 1
    release: 0.04
    gain: 0.7
    pan: 0.4
    step: &step 0.24
    notes: >
      D4+G4+B4:2 D4+G4+B4 D4+G4+B4 D4+G4+B4:2 D4+G4+B4 D4+G4+B4       | D4+G4+B4:2 D4+G4+B4 D4+G4+B4 D4+G4+B4:2 D4+G4+B4 D4+G4+B4 |
      E4+G4+C5:2 E4+G4+C5 E4+G4+C5 E4+G4+C5:2 E4+G4+C5 E4+G4+C5       | D4+G4+B4:2 D4+G4+B4 D4+G4+B4 D4+G4+B4:2 D4+G4+B4 D4+G4+B4 |
      D4+G4+B4:2 D4+G4+B4 D4+G4+B4 D4+G4+B4:2 D4+G4+B4 D4+G4+B4       | E4+G4+B4:2 E4+G4+B4 E4+G4+B4 E4+G4+B4:2 E4+G4+B4 E4+G4+B4 |
      D4+F#4+A4:2 D4+F#4+A4 D4+F#4+A4 D4+F#4+A4:2 D4+F#4+A4 D4+F#4+A4 | D4+G4+B4:2 D4+G4+B4 D4+G4+B4 D4+G4+B4:2 D4+G4+B4 D4+G4+B4 |
  # Boots.
  - {tone: [1, 0.3], bend: [10, 0, -3], decay: 0.3, length: 0.14, step: *step, times: 16, notes: "G1:4"}
  # A washboard.
  - {noise: 1.8, decay: 0.16, length: 0.1, gain: 0.5, step: *step, times: 16, notes: "-:2 C7 C7:0.5 C7:0.5"}
