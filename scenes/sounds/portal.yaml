# Sucked in, and spat out with a shimmer.
peak: -9
reverb: {mix: 0.45, decay: 1.2, echo: 0.25}
layers:
  - {tone: [1, 0.4, 0.2], pitch: 600, bend: [7, -10, -22], vibrato: [22, 1.5], attack: 0.005, length: 0.2, release: 0.04}
  - {tone: [1, 0.3], pitch: 330, bend: [-7, 10, 19], vibrato: [9, 1], at: 0.2, attack: 0.01, length: 0.5, release: 0.25}
  - {modes: [[1, 1, 0.5], [2.76, 0.3, 0.2]], notes: "A5 C6 D#6 F#6", step: 0.07, at: 0.3, attack: 0.001, length: 0.5, gain: 0.4}
