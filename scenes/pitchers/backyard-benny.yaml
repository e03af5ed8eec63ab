Pitcher:
  name: Backyard Benny
  blurb: It is his yard, his ball and his rules.
  speed: 0.62
  mix: {fastball: 3, changeup: 1, curveball: 1}
SpecialBalls:
  rolls:
    - {ball: wiffle, chance: 1/4}
