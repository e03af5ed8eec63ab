# A deep sag, and a long spring back up.
peak: -7
reverb: {mix: 0.2, decay: 0.7}
layers:
  - {tone: [1, 0.3], pitch: 90, bend: [4, -6], attack: 0.002, decay: 0.16, length: 0.14}
  - {tone: [1, 0.5, 0.3, 0.15], pitch: 170, bend: [-6, 6, 12, 16, 19], vibrato: [15, 1.6], at: 0.06, attack: 0.01, decay: 1, length: 0.85, gain: 0.9}
