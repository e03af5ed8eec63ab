Batter:
  name: Pinto
  blurb: Small, calm, and never far from the sweet spot.
  power: 0.955
  contact: 1.4
  timing_window: 0.12
