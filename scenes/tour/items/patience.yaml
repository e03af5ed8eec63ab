# Items that pay for taking a ball, and for a long count.

eagle-eye:
  name: Eagle Eye
  blurb: Taking a ball pays a coin, and gives +4 Mult for the rest of the round.
  rarity: common
  price: 12
  color: "#e0a45e"
  build: patience
  triggers:
    - {when: {results: [ball]}, coins: 1}
    - {per: {of: {results: [ball]}, since: round}, mult: 4}

tea-break:
  name: Tea Break
  blurb: +900 feet for each strike in the count.
  rarity: common
  price: 11
  color: "#8ecae6"
  build: patience
  triggers: [{per: {count: strikes}, feet: 900}]

free-pass:
  name: Free Pass
  blurb: A ball that you take scores 400 feet, for the items to its right.
  rarity: uncommon
  price: 22
  color: "#ffd447"
  build: patience
  triggers: [{when: {results: [ball]}, scores: 400}]

hard-hat:
  name: Hard Hat
  blurb: One pitch in six is a Beanball. Grows +0.35 Mult with each ball that you take or duck.
  rarity: uncommon
  price: 23
  color: "#ffb020"
  build: patience
  balls: [{ball: beanball, chance: 1/6}]
  triggers: [{per: {of: {results: [ball]}}, mult: 0.35}]

full-count:
  name: Full Count
  blurb: x4 Mult with two strikes.
  rarity: uncommon
  price: 22
  color: "#ff5470"
  build: patience
  triggers: [{when: {strikes: [2, 99]}, times: 4}]
  unlock: {how: Take 6 strikes in one Tour., of: {results: [strike]}, at_least: 6}

hourglass:
  name: Hourglass
  blurb: Grows x0.15 Mult with each ball that you take.
  rarity: rare
  price: 38
  color: "#f4d58d"
  build: patience
  triggers: [{per: {of: {results: [ball]}}, times: 1.15}]
  unlock: {how: Take 10 balls in one Tour., of: {results: [ball]}, at_least: 10}
