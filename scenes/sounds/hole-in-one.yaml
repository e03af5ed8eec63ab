# A ball rattles into the cup, and a chime answers.
peak: -9
reverb: {mix: 0.3, decay: 1}
layers:
  - {tone: [1, 0.2, 0.3], pitch: 330, bend: [4, -3], attack: 0.001, decay: 0.07, length: 0.06, scatter: {count: 6, over: 0.35, detune: 2, thinning: true}}
  - {tone: [1, 0, 0.2], notes: "G5 C6 E6 G6:4", step: 0.08, at: 0.3, attack: 0.003, release: 0.15, gain: 0.6}
