# Items that pay for the sweet spot, and for being on time.

green-thumb:
  name: Green Thumb
  blurb: A GREEN scores even if it stays in the park, with +12 Mult.
  rarity: common
  price: 12
  color: "#3ddc84"
  build: green
  triggers:
    - {when: {results: [safe]}, scores: carry}
    - {when: {green: true}, mult: 12}

greenhouse:
  name: Greenhouse
  blurb: +0.9 Mult for each fair GREEN since you bought it, up to 5 a round.
  rarity: uncommon
  price: 22
  color: "#a8f0c8"
  build: green
  triggers: [{per: {a_round: 5, of: {results: [home_run, safe], green: true}}, mult: 0.9}]

glass-bat:
  name: Glass Bat
  blurb: x2.6 Mult, but -20% Contact.
  rarity: uncommon
  price: 24
  color: "#bfeaff"
  build: green
  stats: {contact: -0.2}
  triggers: [{times: 2.6}]
  unlock: {how: Clear three parks in one Tour., measure: parks, at_least: 3}

emerald:
  name: Emerald
  blurb: A GREEN splits in 2 at the top of its flight, and scores x2.4 Mult.
  rarity: rare
  price: 40
  color: "#12c46b"
  build: green
  on_flight: {at: apex, when: {green: true}, split: 2}
  triggers: [{when: {green: true}, times: 2.4}]
