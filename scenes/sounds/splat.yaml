# The shell cracks, and something wet follows.
peak: -8
reverb: {mix: 0.08, decay: 0.3}
seed: 3
layers:
  - {noise: 1, pitch: 4200, attack: 0.001, decay: 0.02, length: 0.02, gain: 0.6, scatter: {count: 4, over: 0.05, detune: 5}}
  - {noise: 1.4, pitch: 900, at: 0.02, attack: 0.004, decay: 0.2, length: 0.2}
  - {tone: [1, 0.3], pitch: 260, bend: [5, -9], at: 0.02, decay: 0.14, length: 0.12, gain: 0.6}
