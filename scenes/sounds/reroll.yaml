# Dice on a counter.
peak: -13
layers:
  - {modes: [[1, 1, 0.05], [2.3, 0.5, 0.03]], pitch: 1100, attack: 0.001, length: 0.05, scatter: {count: 8, over: 0.3, detune: 5, thinning: true}}
