Pitcher:
  name: Chick Pea
  blurb: Up at dawn, throwing eggs at the barn.
  hand: left
  speed: 0.65
  mix: {fastball: 3, sinker: 2, changeup: 1, curveball: 1}
