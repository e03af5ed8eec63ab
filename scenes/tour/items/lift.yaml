# Items that pay for lifting, and for fly balls.

sand-wedge:
  name: Sand Wedge
  blurb: Holding LIFT costs no power, and scores +3 Mult.
  rarity: common
  price: 14
  color: "#f4d58d"
  build: lift
  on_contact: {holding: lift, speed: 1.064}
  triggers: [{when: {holding: lift}, mult: 3}]

kite-string:
  name: Kite String
  blurb: +55 feet for each degree of launch above 20.
  rarity: common
  price: 12
  color: "#90d8f0"
  build: lift
  triggers: [{per: {count: launch, over: 20}, feet: 55}]

uppercut:
  name: Uppercut
  blurb: +3 degrees of Launch. +6 Mult at 28 degrees or more.
  rarity: common
  price: 13
  color: "#b28cff"
  build: lift
  stats: {launch_bonus: 3}
  triggers: [{when: {launch: [28, 90]}, mult: 6}]

beanstalk:
  name: Beanstalk
  blurb: Grows +0.7 Mult with each home run launched at 28 degrees or more.
  rarity: uncommon
  price: 22
  color: "#5fc247"
  build: lift
  triggers: [{per: {of: {launch: [28, 90]}}, mult: 0.7}]

weather-balloon:
  name: Weather Balloon
  blurb: x3.2 Mult at a launch of 28 degrees or more.
  rarity: uncommon
  price: 25
  color: "#ff8fab"
  build: lift
  triggers: [{when: {launch: [28, 90]}, times: 3.2}]

moonshot:
  name: Moonshot
  blurb: Holding LIFT, x1 Mult and x0.3 more for each degree of launch above 22.
  rarity: rare
  price: 40
  color: "#e6eeff"
  build: lift
  triggers: [{when: {holding: lift}, per: {count: launch, over: 22}, times: 1.3}]
  unlock: {how: Score 15 times holding LIFT in one Tour., of: {holding: lift}, at_least: 15}
