Pitcher:
  name: Chili Bean
  blurb: Throws heat, and has the temper to match.
  speed: 0.82
  mix: {fastball: 3, slider: 1, changeup: 1}
