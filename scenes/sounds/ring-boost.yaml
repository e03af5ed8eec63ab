# A ring of thrusters: a rising chirp in a rush of gas.
peak: -10
reverb: {mix: 0.3, decay: 0.9}
layers:
  - {tone: [1, 0.4, 0.25], pitch: 440, bend: [-5, 7, 12], vibrato: [22, 0.5], attack: 0.005, decay: 0.5, length: 0.4}
  - {noise: 1.5, pitch: 1400, bend: [-6, 12], attack: 0.03, decay: 0.5, length: 0.45, gain: 0.5}
