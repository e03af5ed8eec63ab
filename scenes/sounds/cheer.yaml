peak: -8
reverb: {mix: 0.6, decay: 1.3}
seed: 6
layers:
  - &voices {tone: saw, pitch: 320, bend: [-4, 1, 2, 1, -1, -5], vibrato: [5, 0.4], formants: [720, 1650, 2900, 3900], attack: 0.14, length: 0.5, release: 0.7, scatter: {count: 36, over: 0.6, detune: 7, thinning: true}}
  - {<<: *voices, pitch: 420, gain: 0.6, scatter: {count: 4, over: 0.35, detune: 4}}
  - {noise: 2.4, pitch: 1100, attack: 0.2, length: 0.5, release: 1.2, gain: 0.45}
  - {noise: 1.3, pitch: 1500, attack: 0.001, decay: 0.04, length: 0.03, at: 0.45, gain: 0.85, scatter: {count: 110, over: 1.8, detune: 7, thinning: true}}
