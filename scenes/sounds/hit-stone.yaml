# A dry clack, and a little grit.
peak: -9
reverb: {mix: 0.2, decay: 0.6, echo: 0.2}
seed: 23
layers:
  - {modes: [[1, 1, 0.05], [1.6, 0.7, 0.04], [2.7, 0.5, 0.03]], pitch: 820, attack: 0.001, length: 0.06}
  - {tone: [1], pitch: 170, bend: [5, -3], decay: 0.07, length: 0.07, gain: 0.6}
  - {noise: 1.2, pitch: 3600, at: 0.04, decay: 0.015, length: 0.015, gain: 0.18, scatter: {count: 8, over: 0.25, detune: 5, thinning: true}}
