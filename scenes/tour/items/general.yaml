# Items that suit any way of hitting, and items that feed on other items.

jumping-bean:
  name: Jumping Bean
  blurb: +3 Mult.
  rarity: common
  price: 8
  color: "#e8503f"
  triggers: [{mult: 3}]

tape-measure:
  name: Tape Measure
  blurb: +350 feet.
  rarity: common
  price: 11
  color: "#ffd23f"
  triggers: [{feet: 350}]

protein-shake:
  name: Protein Shake
  blurb: +4% Power, so every hit comes off harder.
  rarity: common
  price: 15
  color: "#ff7a59"
  stats: {power: 0.04}

fat-bat:
  name: Fat Bat
  blurb: +25% Contact, for a wider sweet spot and a longer reach.
  rarity: common
  price: 14
  color: "#e0a45e"
  stats: {contact: 0.25}

second-helping:
  name: Second Helping
  blurb: 7 more outs in every round.
  rarity: common
  price: 12
  color: "#ff8fab"
  outs: 7

ice-lolly:
  name: Ice Lolly
  blurb: +9 Mult, which melts by -1 Mult for each round won, up to 9.
  rarity: common
  price: 12
  color: "#5fdcff"
  triggers:
    - {mult: 9}
    - {per: {count: rounds, most: 9}, mult: -1}

slot-machine:
  name: Slot Machine
  blurb: One score in 4 gains x6 Mult.
  rarity: common
  price: 13
  color: "#c77dff"
  triggers: [{when: {chance: 1/4}, times: 6}]

empty-locker:
  name: Empty Locker
  blurb: +120% Mult for each empty slot.
  rarity: uncommon
  price: 22
  color: "#9aa3b8"
  triggers: [{per: {count: empty-slots}, times: 2.2}]
  unlock: {how: Clear five parks in one Tour., measure: parks, at_least: 5}

mirror:
  name: Mirror
  blurb: x0.7 Mult, and then scores as the item to its right does.
  rarity: rare
  price: 42
  color: "#bfeaff"
  copies: next
  triggers: [{times: 0.7}]

parrot:
  name: Parrot
  blurb: Scores as your first item does.
  rarity: rare
  price: 40
  color: "#3ddc84"
  copies: first
  unlock: {how: "Score 50,000 with one hit.", measure: best-score, at_least: 50000}
