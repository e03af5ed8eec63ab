# Items that go after the park's targets, bonus and toy.

slingshot:
  name: Slingshot
  blurb: From its top a hit homes on a nearby target, and breaking one scores +10 Mult.
  rarity: uncommon
  price: 22
  color: "#a47148"
  build: seek
  on_flight: {at: apex, seek: target}
  triggers: [{when: {target: true}, mult: 10}]

compass:
  name: Compass
  blurb: From its top a hit homes on a nearby bonus, and earning one scores +24 Mult.
  rarity: common
  price: 12
  color: "#e0a45e"
  build: seek
  on_flight: {at: apex, seek: bonus}
  triggers: [{when: {bonus: true}, mult: 24}]

grudge:
  name: Grudge
  blurb: One pitch in 3 is a Bomb, with +1.1 Mult for each Bomb scored since you bought it, up to 5 a round.
  rarity: uncommon
  price: 20
  color: "#ef476f"
  build: seek
  balls: [{ball: bomb, chance: 1/3}]
  triggers: [{per: {a_round: 5, of: {balls: [bomb]}}, mult: 1.1}]

dominoes:
  name: Dominoes
  blurb: Breaking a target topples the others within 200 feet, and each scores +900 feet.
  rarity: common
  price: 12
  color: "#f2f2f2"
  build: seek
  on_flight: {at: target, blast: 200 ft}
  triggers: [{per: {count: targets}, feet: 900}]

wrecking-ball:
  name: Wrecking Ball
  blurb: A fair hit breaks the targets within 150 feet of where it lands, and each scores x2.5 Mult.
  rarity: uncommon
  price: 22
  color: "#9aa3b8"
  build: seek
  on_flight: {at: landing, blast: 150 ft}
  triggers: [{per: {count: targets}, times: 2.5, compounds: true}]
  unlock: {how: Score 8 times holding DRIVE in one Tour., of: {holding: drive}, at_least: 8}

early-bird:
  name: Homing Pigeon
  blurb: One pitch in 3 is a Homing ball, and breaking a target scores x3.5 Mult.
  rarity: uncommon
  price: 22
  color: "#4d96ff"
  build: seek
  balls: [{ball: homing, chance: 1/3}]
  triggers: [{when: {target: true}, times: 3.5}]

trophy-shelf:
  name: Trophy Shelf
  blurb: +20% Mult for each fair hit that has broken a target since you bought it, up to 5 a round.
  rarity: uncommon
  price: 22
  color: "#ffc400"
  build: seek
  triggers: [{per: {a_round: 5, of: {results: [home_run, safe, out], target: true}}, times: 1.2}]
  unlock: {how: Break 3 targets in one Tour., of: {results: [home_run, safe, out, foul], target: true}, at_least: 3}

free-pass:
  name: Free Pass
  blurb: From its top a hit homes on a nearby toy, and riding one scores x3 Mult.
  rarity: uncommon
  price: 22
  color: "#ffd447"
  build: seek
  on_flight: {at: apex, seek: toy}
  triggers: [{when: {toy: true}, times: 3}]

gold-tooth:
  name: Gold Tooth
  blurb: A hit splits in 3 as it leaves a toy, and a target or a bonus scores x3 Mult.
  rarity: uncommon
  price: 23
  color: "#ffd23f"
  build: seek
  on_flight: {at: toy, split: 3}
  triggers: [{unless: {target: false, bonus: false}, times: 3}]
