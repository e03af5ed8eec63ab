# Joins volcano.yaml on a streak. Eight bars.
peak: -19
bus: music
loop: 16.64
reverb: {mix: 0.3, decay: 1.3}
layers:
  # A chant.
  - tone: saw
    formants: [520, 900, 2600]
    attack: 0.04
    release: 0.1
    gain: 0.7
    pan: -0.2
    step: &step 0.26
    notes: >
      F3+A3+D4:2 - F3+A3+D4:2 - F3+A3+D4 -    | F3+A3+D4:2 - F3+A3+D4:2 - F3+A3+D4 -    |
      G3+C4+E4:2 - G3+C4+E4:2 - G3+C4+E4 -    | F3+A3+D4:2 - F3+A3+D4:2 - F3+A3+D4 -    |
      F3+Bb3+D4:2 - F3+Bb3+D4:2 - F3+Bb3+D4 - | G3+C4+E4:2 - G3+C4+E4:2 - G3+C4+E4 -    |
      F3+A3+D4:2 - F3+A3+D4:2 - F3+A3+D4 -    | A3+C#4+E4:2 - A3+C#4+E4:2 - A3+C#4+E4 - |
  # Big drums.
  - {tone: [1, 0.3], bend: [10, 0, -3], decay: 0.3, length: 0.14, step: *step, times: 8, notes: "D2:1.5 D2:1.5 A2 D2 A2:0.5 A2:0.5 F2 F2"}
  # Seed rattles.
  - {noise: 1, attack: 0.01, decay: 0.09, length: 0.06, gain: 0.3, pan: 0.4, step: *step, times: 32, notes: "A8 E8:0.5 E8:0.5"}
