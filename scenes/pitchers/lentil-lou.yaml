Pitcher:
  name: Lentil Lou
  blurb: Works fast. He has a train to catch.
  speed: 0.68
  mix: {fastball: 2, slider: 1, changeup: 2, curveball: 1}
