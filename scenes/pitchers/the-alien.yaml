Pitcher:
  name: The Alien
  blurb: Learned the game from old broadcasts, and improved it.
  hand: left
  speed: 0.88
  mix: {fastball: 3, slider: 2, sinker: 1, curveball: 1, knuckleball: 1}
