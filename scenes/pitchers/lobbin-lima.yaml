Pitcher:
  name: Lobbin' Lima
  blurb: Throws like he hopes you will hit it.
  speed: 0.57
  mix: {fastball: 4, changeup: 1}
  strikes: 0.9
