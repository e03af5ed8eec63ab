# A hollow boom, and boards that rattle after it.
peak: -5
drive: 1.5
reverb: {mix: 0.25, decay: 0.9, echo: 0.1}
seed: 4
layers:
  - {modes: [[1, 1, 0.35], [1.73, 0.8, 0.24], [2.9, 0.6, 0.16], [4.6, 0.4, 0.1]], pitch: 140, attack: 0.001, length: 0.36}
  - {noise: 2, pitch: 800, attack: 0.001, decay: 0.08, length: 0.09}
  - {modes: [[1, 1, 0.05], [2.3, 0.4, 0.03]], pitch: 520, at: 0.04, length: 0.05, gain: 0.35, scatter: {count: 7, over: 0.22, detune: 4, thinning: true}}
