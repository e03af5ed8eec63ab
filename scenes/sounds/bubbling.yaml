# A thick stew boils over.
peak: -9
reverb: {mix: 0.2, decay: 0.6}
layers:
  - {tone: [1, 0.15], pitch: 210, bend: [-5, 9], attack: 0.004, decay: 0.11, length: 0.1, scatter: {count: 22, over: 1.3, detune: 7, thinning: true}}
