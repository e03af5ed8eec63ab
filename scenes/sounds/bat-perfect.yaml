# Flush on the barrel: a snap, the brief ring of the wood, a thump in the chest, and an echo off the stands.
peak: -1
drive: 3.6
reverb: {mix: 0.2, decay: 1.1, echo: 0.13}
layers:
  - {noise: 2.8, pitch: 4200, attack: 0.0001, decay: 0.035, length: 0.04}
  - {noise: 1.3, pitch: 2100, attack: 0.0002, decay: 0.085, length: 0.09, gain: 0.85}
  - {modes: [[1, 1, 0.06], [1.58, 0.9, 0.055], [2.31, 0.7, 0.045], [3.4, 0.45, 0.03]], pitch: 1150, attack: 0.0002, length: 0.08, gain: 0.8}
  - {noise: 1.6, pitch: 800, attack: 0.0005, decay: 0.1, length: 0.12, gain: 0.4}
  - {tone: [1, 0.3], pitch: 120, bend: [12, 2, -2, -4], attack: 0.001, decay: 0.17, length: 0.16, gain: 0.22}
