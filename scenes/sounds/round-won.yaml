peak: -3
bus: music
reverb: {mix: 0.35, decay: 1.4}
layers:
  - &organ {tone: [1, 0.7, 0.55, 0.3, 0, 0.14, 0, 0.1], vibrato: [6.6, 0.12], attack: 0.006, release: 0.06, step: 0.105, notes: "E5 G5 C6:2 - F5 A5 C6:2 - G5 B5 D6:2 B5 C6+E6:9"}
  - {<<: *organ, notes: "C4+E4+G4:4 - C4+F4+A4:4 - D4+G4+B4:4 - E4+G4+C5:9", gain: 0.6, pan: -0.3}
  - {<<: *organ, tone: [1, 0.6, 0.25], notes: "C3:4 - F2:4 - G2:4 - C3:9", gain: 0.45}
  - {modes: [[1, 1, 0.9], [2.76, 0.15, 0.25]], notes: C6 E6 G6 C7 E7 G7, step: 0.06, at: 1.575, length: 0.9, gain: 0.35, pan: 0.4}
  - {noise: 1.6, pitch: 7000, at: 1.575, decay: 1.5, length: 1.2, gain: 0.15}
