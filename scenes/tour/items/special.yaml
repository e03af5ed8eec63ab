# Items that pay for special balls, and add them to what is thrown.

ball-collector:
  name: Ball Collector
  blurb: A score off a special ball gains +14 Mult and pays 2 coins.
  rarity: common
  price: 12
  color: "#c77dff"
  build: special
  triggers: [{when: {special_ball: true}, mult: 14, coins: 2}]

hot-potato:
  name: Hot Potato
  blurb: One pitch in 3 is a Fire ball, and any special ball scores +900 feet.
  rarity: common
  price: 14
  color: "#ff7a1a"
  build: special
  balls: [{ball: fire, chance: 1/3}]
  triggers: [{when: {special_ball: true}, feet: 900}]

egg-carton:
  name: Egg Carton
  blurb: One pitch in 4 is an Egg, and a score off one gains x3 Mult.
  rarity: common
  price: 13
  color: "#ffe6a8"
  build: special
  balls: [{ball: egg, chance: 1/4}]
  triggers: [{when: {balls: [egg]}, times: 3}]

horseshoe:
  name: Horseshoe
  blurb: x2.6 Mult, but one pitch in 3 is a Magnet.
  rarity: uncommon
  price: 24
  color: "#ff4668"
  build: special
  balls: [{ball: magnet, chance: 1/3}]
  triggers: [{times: 2.6}]

combo-meal:
  name: Combo Meal
  blurb: After a score the next pitch is a Combo, and each Combo scored this round gives +9 Mult.
  rarity: uncommon
  price: 24
  color: "#ff5ce1"
  build: special
  balls: [{ball: combo, chance: 1, after: {}}]
  triggers: [{per: {of: {balls: [combo]}, since: round}, mult: 9}]

stamp-album:
  name: Stamp Album
  blurb: +1.2 Mult for each score off a special ball since you bought it, up to 5 a round.
  rarity: uncommon
  price: 22
  color: "#4d96ff"
  build: special
  triggers: [{per: {a_round: 5, of: {special_ball: true}}, mult: 1.2}]

juggler:
  name: Juggler
  blurb: x2.6 Mult for each special ball on the pitch.
  rarity: rare
  price: 40
  color: "#ffd23f"
  build: special
  triggers: [{per: {count: special-balls}, times: 2.6, compounds: true}]
  unlock: {how: Score off 20 special balls in one Tour., of: {special_ball: true}, at_least: 20}
