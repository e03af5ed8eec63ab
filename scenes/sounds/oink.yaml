# A squelch, two grunts and a squeal.
peak: -8
reverb: {mix: 0.15, decay: 0.5}
layers:
  - {noise: 1.2, pitch: 520, bend: [8, -12], attack: 0.004, decay: 0.25, length: 0.22}
  - &grunt {tone: saw, pitch: 130, bend: [-3, 5, -4], vibrato: [38, 2], formants: [520, 1150, 2500], at: 0.25, attack: 0.02, length: 0.13, release: 0.04}
  - {<<: *grunt, at: 0.47}
  - {<<: *grunt, pitch: 520, bend: [-5, 7, 9, 2], at: 0.7, length: 0.35, gain: 0.6}
