peak: -14
reverb: {mix: 0.55, decay: 1.3}
layers:
  - {tone: saw, pitch: 270, bend: [-4, 0, 3, 5, 5, 3], vibrato: [5, 0.25], formants: [380, 800, 2500], attack: 0.35, length: 0.9, release: 0.6, scatter: {count: 36, over: 0.25, detune: 4}}
  - {noise: 1.5, pitch: 520, bend: [-2, 4], attack: 0.5, length: 0.9, release: 0.7, gain: 0.22}
