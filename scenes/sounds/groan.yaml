peak: -14
reverb: {mix: 0.55, decay: 1.2}
layers:
  - {tone: saw, pitch: 230, bend: [1, 2, -1, -4, -7], vibrato: [4.5, 0.25], formants: [640, 980, 2600], attack: 0.14, length: 0.55, release: 0.55, scatter: {count: 36, over: 0.2, detune: 4.5}}
  - {noise: 1.8, pitch: 650, bend: [2, -4], attack: 0.2, length: 0.5, release: 0.7, gain: 0.25}
