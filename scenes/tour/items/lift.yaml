# Items that pay for lifting, and for fly balls.

sand-wedge:
  name: Sand Wedge
  blurb: Holding LIFT costs no power, and scores +4 Mult.
  rarity: uncommon
  price: 22
  color: "#f4d58d"
  build: lift
  on_contact: {holding: lift, speed: 1.064}
  triggers: [{when: {holding: lift}, mult: 4}]

kite-string:
  name: Stunt Kite
  blurb: One pitch in 4 is a Drone, and any score gains +50 feet for each degree of launch above 20.
  rarity: common
  price: 12
  color: "#90d8f0"
  build: lift
  balls: [{ball: drone, chance: 1/4}]
  triggers: [{per: {count: launch, over: 20}, feet: 50}]

uppercut:
  name: Uppercut
  blurb: +3 degrees of Launch, and +7 Mult at a launch of 28 degrees or more.
  rarity: common
  price: 13
  color: "#b28cff"
  build: lift
  stats: {launch_bonus: 3}
  triggers: [{when: {launch: [28, 90]}, mult: 7}]

beanstalk:
  name: Beanstalk
  blurb: +0.9 Mult for each score launched at 28 degrees or more since you bought it, up to 5 a round.
  rarity: uncommon
  price: 22
  color: "#5fc247"
  build: lift
  triggers: [{per: {a_round: 5, of: {launch: [28, 90]}}, mult: 0.9}]

weather-balloon:
  name: Weather Balloon
  blurb: A hit launched at 28 degrees or more floats up again from its top, and scores x2.6 Mult.
  rarity: uncommon
  price: 25
  color: "#ff8fab"
  build: lift
  on_flight: {at: apex, when: {launch: [28, 90]}, launch: 20}
  triggers: [{when: {launch: [28, 90]}, times: 2.6}]

moonshot:
  name: Moonshot
  blurb: Holding LIFT, a hit flies 15% faster from its top, with +15% Mult for each degree above 22.
  rarity: rare
  price: 40
  color: "#e6eeff"
  build: lift
  on_flight: {at: apex, when: {holding: lift}, speed: 1.15}
  triggers: [{when: {holding: lift}, per: {count: launch, over: 22}, times: 1.15}]
  unlock: {how: Score 15 times holding LIFT in one Tour., of: {holding: lift}, at_least: 15}
