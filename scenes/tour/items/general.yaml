# Items that suit any way of hitting, and items that feed on other items.

jumping-bean:
  name: Jumping Bean
  blurb: +3 Mult.
  rarity: common
  price: 11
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
  blurb: +4% Power. Every hit comes off harder.
  rarity: common
  price: 15
  color: "#ff7a59"
  stats: {power: 0.04}

fat-bat:
  name: Fat Bat
  blurb: "+25% Contact: a wider sweet spot and a longer reach."
  rarity: common
  price: 14
  color: "#e0a45e"
  stats: {contact: 0.25}

second-helping:
  name: Second Helping
  blurb: Five more outs in every round.
  rarity: common
  price: 12
  color: "#ff8fab"
  outs: 5

ice-lolly:
  name: Ice Lolly
  blurb: +9 Mult, which melts by 1 with each round.
  rarity: common
  price: 12
  color: "#5fdcff"
  triggers:
    - {mult: 9}
    - {per: {count: rounds, most: 9}, mult: -1}

caboose:
  name: Caboose
  blurb: +2 Mult for each item to its left.
  rarity: common
  price: 13
  color: "#d9483a"
  triggers: [{per: {count: items-before}, mult: 2}]

slot-machine:
  name: Slot Machine
  blurb: One score in four gains x4 Mult.
  rarity: common
  price: 13
  color: "#c77dff"
  triggers: [{when: {chance: 1/4}, times: 4}]

early-bird:
  name: Early Bird
  blurb: x2.8 Mult on each round's first two scores.
  rarity: uncommon
  price: 22
  color: "#4d96ff"
  triggers: [{when: {nth: [1, 2]}, times: 2.8}]

three-bean-salad:
  name: Three-Bean Salad
  blurb: x1.25 Mult, again and again, for each common item that you carry.
  rarity: uncommon
  price: 24
  color: "#8fd14f"
  triggers: [{per: {count: commons}, times: 1.25, compounds: true}]
  unlock: {how: Clear two parks in one Tour., measure: parks, at_least: 2}

empty-locker:
  name: Empty Locker
  blurb: x1 Mult, and x1.2 more for each empty slot.
  rarity: uncommon
  price: 22
  color: "#9aa3b8"
  triggers: [{per: {count: empty-slots}, times: 2.2}]
  unlock: {how: Clear five parks in one Tour., measure: parks, at_least: 5}

family-photo:
  name: Family Photo
  blurb: x1 Mult, and x0.75 more for each item past the first of your largest build.
  rarity: rare
  price: 38
  color: "#f4d58d"
  triggers: [{per: {count: kin, over: 1}, times: 1.75}]
  unlock: {how: Win a Tour., measure: stake}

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
