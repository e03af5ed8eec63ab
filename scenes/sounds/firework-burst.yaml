peak: -7
drive: 1.6
reverb: {mix: 0.4, decay: 1.6, echo: 0.2}
layers:
  - {tone: [1, 0.4, 0.15], pitch: 68, bend: [13, 2, -2, -4, -5], decay: 0.55, length: 0.45, gain: 0.7}
  - {noise: 3.2, pitch: 650, bend: [6, -8, -14], attack: 0.001, decay: 0.4, length: 0.4, gain: 0.9}
  - {noise: 1.4, pitch: 4000, attack: 0.001, decay: 0.014, length: 0.01, at: 0.2, gain: 0.33, scatter: {count: 80, over: 1, detune: 8, thinning: true}}
