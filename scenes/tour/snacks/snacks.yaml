# The Tour's snacks. Each is eaten once, between pitches.

peanuts:
  name: Peanuts
  blurb: Call the next pitch. It comes down the middle with no trick on it.
  price: 4
  color: "#d9a866"
  pitches: [fastball, changeup, slider, curveball, sinker, knuckleball]

gumball:
  name: Gumball
  blurb: Pick the next pitch's ball.
  price: 5
  color: "#ff7ac8"
  balls: [cluster, fire, homing, bomb, drone, skipper]

pretzel:
  name: Pretzel
  blurb: Your next hit launches at 26 to 30 degrees.
  price: 4
  color: "#b8763a"
  launch: [26, 30]

hot-dog:
  name: Hot Dog
  blurb: x2 Mult on your next hit.
  price: 7
  color: "#e8503f"
  times: 2
