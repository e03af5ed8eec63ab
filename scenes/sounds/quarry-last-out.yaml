# Joins quarry.yaml at the last out. Two bars.
peak: -18
bus: music
loop: 4.8
reverb: {mix: 0.3, decay: 1.3, echo: 0.3}
layers:
  # A heartbeat.
  - {tone: [1, 0.6, 0.25], bend: [5, 0, 0], attack: 0.008, decay: 0.4, length: 0.16, step: &step 0.3, times: 4, notes: "E2:0.75 E2:3.25"}
  # Strings trembling on the fifth.
  - {tone: [1, 0.5, 0.35, 0.2, 0.12], attack: 0.025, length: 0.07, release: 0.04, gain: 0.3, pan: -0.3, step: *step, times: 32, notes: "B3+B4:0.5"}
  # A roll on the snare, which swells into each second bar.
  - {noise: 2, attack: 1.20, vibrato: [22, 5], release: 0.03, gain: 0.3, pan: 0.3, step: *step, notes: "-:12 G7:4"}
