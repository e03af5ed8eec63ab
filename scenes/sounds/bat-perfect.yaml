# Flush on the barrel: a snap, the ring of the wood, a thump in the chest, and an echo off the stands.
peak: -2
drive: 2.6
reverb: {mix: 0.2, decay: 1.1, echo: 0.13}
layers:
  - {noise: 2.6, pitch: 3000, attack: 0.001, decay: 0.075, length: 0.08}
  - {modes: [[1, 1, 0.13], [1.58, 0.8, 0.1], [2.31, 0.6, 0.07], [3.4, 0.35, 0.04]], pitch: 1080, attack: 0.001, length: 0.15, gain: 0.85}
  - {noise: 1.6, pitch: 900, attack: 0.001, decay: 0.11, length: 0.12, gain: 0.5}
  - {tone: [1, 0.3], pitch: 120, bend: [12, 2, -2, -4], attack: 0.001, decay: 0.2, length: 0.18, gain: 0.35}
