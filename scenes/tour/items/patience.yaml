# Items that pay for a long at-bat. Nothing that they count outlasts it.

eagle-eye:
  name: Eagle Eye
  blurb: +9 Mult for each ball taken in this at-bat, up to 3.
  rarity: common
  price: 12
  color: "#e0a45e"
  build: patience
  triggers: [{per: {of: {results: [ball]}, since: at-bat, most: 3}, mult: 9}]

full-count:
  name: Full Count
  blurb: x1.8 Mult with 2 strikes.
  rarity: common
  price: 14
  color: "#ff5470"
  build: patience
  triggers: [{when: {strikes: [2, 99]}, times: 1.8}]
  unlock: {how: Take 6 strikes in one Tour., of: {results: [strike]}, at_least: 6}

hourglass:
  name: Hourglass
  blurb: x2 Mult for each ball taken in this at-bat, up to 2.
  rarity: rare
  price: 38
  color: "#f4d58d"
  build: patience
  triggers: [{per: {of: {results: [ball]}, since: at-bat, most: 2}, times: 2, compounds: true}]
  unlock: {how: Take 10 balls in one Tour., of: {results: [ball]}, at_least: 10}
