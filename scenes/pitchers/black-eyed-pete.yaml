Pitcher:
  name: Black-Eyed Pete
  blurb: Has not slept since opening day.
  hand: left
  speed: 0.77
  mix: {fastball: 2, curveball: 2, slider: 1, knuckleball: 1}
