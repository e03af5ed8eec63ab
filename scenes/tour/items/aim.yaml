# Items that pay for putting the ball just where you mean to.

slingshot:
  name: Slingshot
  blurb: A hit that breaks a target scores, home run or not, with +20 Mult.
  rarity: common
  price: 11
  color: "#a47148"
  build: aim
  triggers:
    - {when: {results: [safe, out, foul], target: true}, scores: carry}
    - {when: {target: true}, mult: 20}

called-shot:
  name: Called Shot
  blurb: One field is lit. A score there gains x3 Mult.
  rarity: uncommon
  price: 24
  color: "#ffd23f"
  build: aim
  sectors: [[-45, -15], [-10, 10], [15, 45]]
  triggers: [{when: {lit: true}, times: 3}]

bullseye:
  name: Bullseye
  blurb: A target stands in the seats. Hit it for +15 Mult and 5 coins.
  rarity: common
  price: 13
  color: "#ff5470"
  build: aim
  spots:
    - {angle: -22, past_wall: 15, radius: 16}
    - {angle: 0, past_wall: 15, radius: 16}
    - {angle: 22, past_wall: 15, radius: 16}
  triggers: [{when: {lit: true}, mult: 15, coins: 5}]

trophy-shelf:
  name: Trophy Shelf
  blurb: Grows x0.5 Mult with each target that you break.
  rarity: uncommon
  price: 22
  color: "#ffc400"
  build: aim
  triggers: [{per: {of: {results: [home_run, safe, out, foul], target: true}}, times: 1.5}]
  unlock: {how: Break 3 targets in one Tour., of: {results: [home_run, safe, out, foul], target: true}, at_least: 3}

boomerang:
  name: Boomerang
  blurb: x3 Mult to a different field from your last score.
  rarity: uncommon
  price: 24
  color: "#ee8a3c"
  build: aim
  triggers: [{when: {than_last: other-field}, times: 3}]
