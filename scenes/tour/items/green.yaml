# Items that pay for the sweet spot, and for being on time.

green-thumb:
  name: Green Thumb
  blurb: A GREEN that stays in the park still scores. Any GREEN scores +8 Mult.
  rarity: common
  price: 12
  color: "#3ddc84"
  build: green
  triggers:
    - {when: {results: [safe]}, scores: carry}
    - {when: {green: true}, mult: 8}

tuning-fork:
  name: Tuning Fork
  blurb: +5 Mult on PERFECT contact.
  rarity: common
  price: 13
  color: "#dfe4ee"
  build: green
  triggers: [{when: {grades: [perfect]}, mult: 5}]

compass:
  name: Compass
  blurb: +700 feet to centre field.
  rarity: common
  price: 12
  color: "#e0a45e"
  build: green
  triggers: [{when: {field: centre}, feet: 700}]

greenhouse:
  name: Greenhouse
  blurb: Grows +0.55 Mult with each GREEN.
  rarity: uncommon
  price: 22
  color: "#a8f0c8"
  build: green
  triggers: [{per: {of: {results: [home_run, safe], green: true}}, mult: 0.55}]

glass-bat:
  name: Glass Bat
  blurb: x2.6 Mult, but 20% less Contact.
  rarity: uncommon
  price: 24
  color: "#bfeaff"
  build: green
  stats: {contact: -0.2}
  triggers: [{times: 2.6}]
  unlock: {how: Clear three parks in one Tour., measure: parks, at_least: 3}

emerald:
  name: Emerald
  blurb: x3.5 Mult on a GREEN.
  rarity: rare
  price: 40
  color: "#12c46b"
  build: green
  triggers: [{when: {green: true}, times: 3.5}]
