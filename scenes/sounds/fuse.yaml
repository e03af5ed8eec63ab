# A lit fuse, hissing and spitting.
peak: -15
layers:
  - {noise: 1.2, pitch: 6000, attack: 0.02, length: 0.5, release: 0.1, gain: 0.5}
  - {noise: 1, pitch: 3200, attack: 0.001, decay: 0.015, length: 0.015, scatter: {count: 14, over: 0.55, detune: 7}}
