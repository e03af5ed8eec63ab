# The stands draw breath. A few near voices lead, so that the rise is heard as a pitch.
peak: -10
reverb: {mix: 0.5, decay: 1.3}
seed: 7
layers:
  - &voices {tone: saw, pitch: 270, bend: [-4, 0, 3, 5, 6, 4], vibrato: [5, 0.25], formants: [460, 880, 2600, 3500], attack: 0.35, length: 0.9, release: 0.6, scatter: {count: 26, over: 0.25, detune: 5}}
  - {<<: *voices, pitch: 340, gain: 0.7, scatter: {count: 4, over: 0.15, detune: 1.5}}
  - {noise: 2.6, pitch: 800, bend: [-2, 4], attack: 0.5, length: 0.9, release: 0.7, gain: 0.22}
