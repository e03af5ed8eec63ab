# A hollow knock, and a wobble after it.
peak: -7
reverb: {mix: 0.12, decay: 0.4}
layers:
  - {modes: [[1, 1, 0.16], [2.4, 0.5, 0.08], [3.9, 0.25, 0.04]], pitch: 410, attack: 0.001, length: 0.18}
  - {tone: [1, 0.25], pitch: 300, bend: [0, 5], vibrato: [16, 1.5], at: 0.07, decay: 0.5, length: 0.4, gain: 0.35}
