# Laid over the bat: a boom, and bells that climb out of the crack.
peak: -7
reverb: {mix: 0.35, decay: 1.4}
layers:
  - {tone: [1, 0.35, 0.1], pitch: 62, bend: [12, 2, -1, -3, -4], attack: 0.006, decay: 0.7, length: 0.5, gain: 0.7}
  - {modes: [[1, 1, 1.1], [2, 0.25, 0.5], [4.01, 0.12, 0.2]], notes: C6 E6 G6 C7+G6, step: 0.05, at: 0.04, length: 1, gain: 0.8}
  - {tone: [1, 0.5, 0.3, 0.12], notes: C4+G4+C5+E5, vibrato: [6, 0.1], attack: 0.04, decay: 1.3, length: 0.8, release: 0.2, gain: 0.5}
  - {modes: [[1, 1, 0.2]], pitch: 5200, at: 0.15, length: 0.2, gain: 0.14, scatter: {count: 18, over: 0.7, detune: 5, thinning: true}}
