Pitcher:
  name: Jelly Nova
  blurb: First bean on the moon, and still showing off.
  speed: 0.83
  mix: {fastball: 3, sinker: 1, changeup: 1, curveball: 1}
