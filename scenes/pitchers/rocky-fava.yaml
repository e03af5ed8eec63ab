Pitcher:
  name: Rocky Fava
  blurb: Warms up with boulders.
  speed: 0.72
  mix: {fastball: 2, sinker: 2, curveball: 1}
