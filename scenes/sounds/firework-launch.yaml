peak: -14
reverb: {mix: 0.3, decay: 1}
layers:
  - {tone: [1, 0.3], pitch: 130, bend: [10, 0, -4], decay: 0.16, length: 0.14}
  - {noise: 1.4, pitch: 1800, bend: [-10, 2, 7], attack: 0.015, decay: 1.1, length: 0.5, release: 0.2, gain: 0.6}
  - {tone: [1, 0.08], pitch: 1100, bend: [0, 7, 11, 13], vibrato: [19, 0.25], at: 0.04, attack: 0.1, length: 0.35, release: 0.35, gain: 0.2}
