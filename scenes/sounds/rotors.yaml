# Small propellers, not quite in tune, speeding up.
peak: -21
layers:
  - {tone: saw, pitch: 190, bend: [0, 3, 2], vibrato: [38, 0.5], attack: 0.05, length: 0.35, release: 0.12}
  - {tone: saw, pitch: 197, bend: [0, 3, 2], attack: 0.05, length: 0.35, release: 0.12, gain: 0.7}
