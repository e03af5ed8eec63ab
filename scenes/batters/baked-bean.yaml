Batter:
  name: Baked Bean
  blurb: Hits it a mile, when he hits it.
  power: 1.02
  contact: 0.8
  timing_window: 0.09
  trajectory: high
  side: pull
