Pitcher:
  name: The Gale
  blurb: The wind does what he tells it.
  hand: left
  speed: 0.73
  mix: {fastball: 2, slider: 1, sinker: 2, curveball: 1}
SpecialBalls:
  rolls:
    - {ball: headwind, alternate: tailwind, chance: 1/8}
