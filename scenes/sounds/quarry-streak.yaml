# Joins quarry.yaml on a streak. Eight bars.
peak: -19
bus: music
loop: 19.2
reverb: {mix: 0.3, decay: 1.3, echo: 0.3}
layers:
  # The whole gang blows.
  - tone: [1, 0.8, 0.6, 0.4, 0.25, 0.12]
    attack: 0.02
    decay: 1.5
    release: 0.05
    gain: 0.8
    pan: -0.2
    step: &step 0.3
    notes: >
      B3+E4+G4 - B3+E4+G4:0.5 B3+E4+G4:0.5 -:2 B3+E4+G4:2 -     | B3+E4+G4 - B3+E4+G4:0.5 B3+E4+G4:0.5 -:2 B3+E4+G4:2 -         |
      B3+D4+G4 - B3+D4+G4:0.5 B3+D4+G4:0.5 -:2 B3+D4+G4:2 -     | C#4+E4+A4 - C#4+E4+A4:0.5 C#4+E4+A4:0.5 -:2 C#4+E4+A4:2 -     |
      B3+E4+G4 - B3+E4+G4:0.5 B3+E4+G4:0.5 -:2 B3+E4+G4:2 -     | B3+E4+G4 - B3+E4+G4:0.5 B3+E4+G4:0.5 -:2 B3+E4+G4:2 -         |
      D4+F#4+A4 - D4+F#4+A4:0.5 D4+F#4+A4:0.5 -:2 D4+F#4+A4:2 - | B3+Eb4+F#4 - B3+Eb4+F#4:0.5 B3+Eb4+F#4:0.5 -:2 B3+Eb4+F#4:2 - |
  # A pile driver.
  - {tone: [1, 0.3], bend: [10, 0, -3], decay: 0.3, length: 0.14, step: *step, times: 16, notes: "E2:2 E2:1.5 E2:0.5"}
  # Shovels.
  - {noise: 1.8, decay: 0.16, length: 0.1, gain: 0.55, step: *step, times: 16, notes: "-:2 E6:2"}
