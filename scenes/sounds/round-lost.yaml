# It sags through a minor chord, but comes home: try again.
peak: -6
bus: music
reverb: {mix: 0.35, decay: 1.4}
layers:
  - &organ {tone: [1, 0.35, 0.3, 0.08], vibrato: [5.2, 0.16], attack: 0.015, release: 0.12, step: 0.15, notes: "E5:2 C5 A4:2 C5 Ab4:3 F4:2 D4 E4:6"}
  - {<<: *organ, notes: "A3+C4+F4:6 Ab3+C4:6 G3+C4:6", gain: 0.55, pan: -0.3}
  - {<<: *organ, notes: "F2:6 F2:6 C3:6", gain: 0.4}
