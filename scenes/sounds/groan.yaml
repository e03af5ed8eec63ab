peak: -11
reverb: {mix: 0.5, decay: 1.2}
seed: 8
layers:
  - &voices {tone: saw, pitch: 230, bend: [1, 2, -1, -4, -7], vibrato: [4.5, 0.25], formants: [660, 1020, 2700, 3600], attack: 0.14, length: 0.55, release: 0.55, scatter: {count: 26, over: 0.2, detune: 5}}
  - {<<: *voices, pitch: 310, gain: 0.7, scatter: {count: 4, over: 0.12, detune: 1.5}}
  - {noise: 2.6, pitch: 850, bend: [2, -4], attack: 0.2, length: 0.5, release: 0.7, gain: 0.22}
