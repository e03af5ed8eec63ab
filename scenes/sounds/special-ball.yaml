# Each ball plays this at its own pitch, so one note leads: a scoop up into a shimmering bell.
peak: -14
reverb: {mix: 0.25, decay: 0.7}
layers:
  - {tone: [1, 0.2, 0.08], pitch: E5, bend: [-7, -2, 0], attack: 0.012, length: 0.07, release: 0.03, gain: 0.5}
  - {modes: [[1, 1, 0.6], [2, 0.3, 0.35], [3, 0.14, 0.2], [5.4, 0.05, 0.1]], notes: E5 E5, step: 0.1, at: 0.08, vibrato: [11, 0.15], length: 0.55}
