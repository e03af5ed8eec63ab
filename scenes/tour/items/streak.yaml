# Items that pay for home runs in a row.

hot-hand:
  name: Hot Hand
  blurb: +6 Mult for each home run in a row before this one, up to 4.
  rarity: common
  price: 12
  color: "#ff7a1a"
  build: streak
  triggers: [{per: {count: streak, most: 4}, mult: 6}]

pine-tar:
  name: Pine Tar
  blurb: GOOD and GREAT contact comes off 4% harder, and scores +10 Mult.
  rarity: common
  price: 14
  color: "#a47148"
  build: streak
  on_contact: {zones: [nice], speed: 1.04}
  triggers: [{when: {grades: [good, great]}, mult: 10}]

hat-trick:
  name: Hat Trick
  blurb: Every 3rd home run in a row scores x8 Mult.
  rarity: uncommon
  price: 18
  color: "#ff9f1c"
  build: streak
  triggers: [{when: {every: 3}, times: 8}]

house-of-cards:
  name: House of Cards
  blurb: +0.7 Mult for each score since you bought it or last swung and missed, up to 5 a round.
  rarity: uncommon
  price: 22
  color: "#ef476f"
  build: streak
  triggers: [{per: {a_round: 5, until: {results: [whiff]}}, mult: 0.7}]
  unlock: {how: Score 40 times in one Tour., at_least: 40}

wildfire:
  name: Wildfire
  blurb: x2.1 Mult for each home run in a row before this one, up to 3.
  rarity: rare
  price: 40
  color: "#ff4d1a"
  build: streak
  triggers: [{per: {count: streak, most: 3}, times: 2.1, compounds: true}]
