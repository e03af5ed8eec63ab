Batter:
  name: Pinto
  blurb: Small, calm, and never far from the sweet spot.
  power: 0.96
  contact: 1.4
  timing_window: 0.12
