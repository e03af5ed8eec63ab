# A big fish gulps, and a reel runs out.
peak: -10
reverb: {mix: 0.2, decay: 0.6}
layers:
  - {tone: [1, 0.3], pitch: 150, bend: [5, -7, 12], attack: 0.005, decay: 0.3, length: 0.25}
  - {noise: 0.6, pitch: 2600, at: 0.2, attack: 0.001, decay: 0.015, length: 0.015, gain: 0.5, scatter: {count: 40, over: 0.9, detune: 1, thinning: true}}
