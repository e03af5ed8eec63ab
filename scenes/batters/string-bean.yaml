Batter:
  name: String Bean
  blurb: Long arms and low, bending line drives.
  power: 1.04
  timing_window: 0.14
  launch_bonus: 1
  trajectory: low
  side: push
  curve: 1.6
