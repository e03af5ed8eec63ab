# Items that pay for going the other way, to right field.

oppo-taco:
  name: Oppo Taco
  blurb: A home run to right field scores +6 Mult and pays 2 coins.
  rarity: common
  price: 13
  color: "#7bd389"
  build: oppo
  triggers: [{when: {field: right}, mult: 6, coins: 2}]

late-bloomer:
  name: Late Bloomer
  blurb: +600 feet to right field.
  rarity: common
  price: 12
  color: "#ff8fab"
  build: oppo
  triggers: [{when: {field: right}, feet: 600}]

hot-sauce:
  name: Hot Sauce
  blurb: +8 Mult to right field, but x0.5 Mult to left.
  rarity: common
  price: 13
  color: "#ff3b30"
  build: oppo
  triggers:
    - {when: {field: right}, mult: 8}
    - {when: {field: left}, times: 0.5}

inside-out:
  name: Inside Out
  blurb: Hits to right field come off 5% harder, and score x2.2 Mult.
  rarity: uncommon
  price: 25
  color: "#5ec8f2"
  build: oppo
  on_contact: {toward: [10, 45], speed: 1.05}
  triggers: [{when: {field: right}, times: 2.2}]

slow-cooker:
  name: Slow Cooker
  blurb: Grows x0.06 Mult with each home run to right field.
  rarity: uncommon
  price: 24
  color: "#ee8a3c"
  build: oppo
  triggers: [{per: {of: {field: right}}, times: 1.06}]

sunrise:
  name: Sunrise
  blurb: To right field, x2 Mult. Down the line, 22 degrees or more from centre, x2 again.
  rarity: rare
  price: 38
  color: "#ffd447"
  build: oppo
  triggers:
    - {when: {field: right}, times: 2}
    - {when: {toward: [22, 90]}, times: 2}
  unlock: {how: Hit 20 home runs to right field in one Tour., of: {field: right}, at_least: 20}
