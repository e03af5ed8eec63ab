# A thump on a paper shell, and the sweets inside it.
peak: -11
layers:
  - {tone: [1, 0.4], pitch: 170, bend: [5, -4], decay: 0.12, length: 0.1}
  - {noise: 0.8, pitch: 3800, at: 0.03, attack: 0.001, decay: 0.025, length: 0.025, gain: 0.6, scatter: {count: 22, over: 0.5, detune: 6, thinning: true}}
