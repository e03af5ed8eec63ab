# Dynamite, and the stones that come down after it.
peak: -4
drive: 2.5
reverb: {mix: 0.35, decay: 1.4, echo: 0.3}
layers:
  - {tone: [1, 0.5, 0.2], pitch: 55, bend: [14, 0, -5, -8], decay: 0.9, length: 0.8}
  - {noise: 3.5, pitch: 380, bend: [10, -6, -14], attack: 0.001, decay: 1, length: 0.9}
  - {noise: 1.4, pitch: 1500, at: 0.4, attack: 0.001, decay: 0.03, length: 0.03, gain: 0.2, scatter: {count: 24, over: 0.9, detune: 8, thinning: true}}
