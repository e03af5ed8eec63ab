# A roar, whoops above it, two whistles and a long round of applause.
peak: -4
reverb: {mix: 0.7, decay: 1.7}
layers:
  - {tone: saw, pitch: 300, bend: [-5, 1, 2, 2, 1, -1, -5], vibrato: [5, 0.45], formants: [820, 1400, 2900, 3900], attack: 0.16, length: 0.9, release: 1, scatter: {count: 56, over: 1.6, detune: 9, thinning: true}}
  - {tone: saw, pitch: 520, bend: [-7, 2, 4, 2, -5], formants: [560, 1000, 2800], attack: 0.1, length: 0.35, release: 0.3, at: 0.2, gain: 0.65, scatter: {count: 12, over: 2.2, detune: 5, thinning: true}}
  - {noise: 2.8, pitch: 950, bend: [-3, 2, 1, -2], attack: 0.22, length: 1.2, release: 2.2, gain: 0.6}
  - {tone: [1], pitch: 2200, bend: [-6, 2, 3, -1, 4, 3, -5], attack: 0.05, length: 0.5, release: 0.12, at: 0.4, gain: 0.2, scatter: {count: 2, over: 1.3, detune: 2}}
  - {noise: 1.3, pitch: 1500, attack: 0.001, decay: 0.04, length: 0.03, at: 0.6, gain: 0.7, scatter: {count: 260, over: 2.9, detune: 8}}
  - {noise: 1.3, pitch: 1500, attack: 0.001, decay: 0.04, length: 0.03, at: 3.4, gain: 0.36, scatter: {count: 36, over: 1, detune: 8, thinning: true}}
