# Joins windy-city-yard.yaml on a streak. Eight bars.
peak: -19
bus: music
loop: 17.28
reverb: {mix: 0.25, decay: 1.1}
layers:
  # The horns.
  - tone: [1, 0.8, 0.6, 0.4, 0.25, 0.12]
    attack: 0.02
    decay: 1.5
    release: 0.05
    gain: 0.8
    pan: -0.2
    step: &step 0.18
    notes: >
      -:3 Eb4+F4+A4 -:4 Eb4+F4+A4:3 -   | Eb4+F4+A4 - Eb4+F4+A4 -:5 Eb4+F4+A4 -:3    |
      -:3 D4+G#4+Bb4 -:4 D4+G#4+Bb4:3 - | D4+G#4+Bb4 - D4+G#4+Bb4 -:5 D4+G#4+Bb4 -:3 |
      -:3 Eb4+F4+A4 -:4 Eb4+F4+A4:3 -   | E4+Bb4+C5 - E4+Bb4+C5 -:5 E4+Bb4+C5 -:3    |
      -:3 Eb4+F4+A4 -:4 Eb4+F4+A4:3 -   | E4+Bb4+C5 - E4+Bb4+C5 -:5 E4+Bb4+C5 -:3    |
  # The bass drum.
  - {tone: [1, 0.3], bend: [10, 0, -3], decay: 0.3, length: 0.14, step: *step, times: 8, notes: "F1:5 F1:7"}
  # The snare.
  - {noise: 1.8, decay: 0.16, length: 0.1, gain: 0.6, step: *step, times: 16, notes: "-:3 C7:3"}
