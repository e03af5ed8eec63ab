# A cork, and three notes that fly apart.
peak: -11
reverb: {mix: 0.2, decay: 0.7}
layers:
  - {noise: 2, pitch: 1400, attack: 0.001, decay: 0.08, length: 0.08}
  - {tone: [1, 0.3], notes: C5 E5 G5, step: 0.06, bend: [-7, 0, 2], decay: 0.25, length: 0.15, gain: 0.8}
