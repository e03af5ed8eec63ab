# A plop, a splash and drips.
peak: -9
reverb: {mix: 0.2, decay: 0.6}
seed: 29
layers:
  - {tone: [1], pitch: 240, bend: [-4, 4, 14], attack: 0.003, decay: 0.14, length: 0.12}
  - {noise: 2.2, pitch: 2400, bend: [3, -5], attack: 0.012, decay: 0.45, length: 0.4, gain: 0.7}
  - {tone: [1], pitch: 1100, bend: [0, 7], at: 0.15, attack: 0.002, decay: 0.05, length: 0.04, gain: 0.22, scatter: {count: 8, over: 0.45, detune: 6, thinning: true}}
