Pitcher:
  name: Snow Pea
  blurb: Never hurries, and never sweats.
  hand: left
  speed: 0.7
  mix: {fastball: 2, changeup: 2, slider: 1, knuckleball: 1}
