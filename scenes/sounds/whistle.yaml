# Something is coming down on you.
peak: -18
layers:
  - {tone: [1, 0.08], pitch: 1750, bend: [0, -3, -10], attack: 0.03, length: 0.5, release: 0.06}
