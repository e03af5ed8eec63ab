# Items that pay for going the other way, to right field.

oppo-taco:
  name: Oppo Taco
  blurb: A score to right field gains +6 Mult and pays 2 coins.
  rarity: common
  price: 13
  color: "#7bd389"
  build: oppo
  triggers: [{when: {field: right}, mult: 6, coins: 2}]

late-bloomer:
  name: Late Bloomer
  blurb: A hit to right field splits in 2 as it clears the wall, and scores +200 feet.
  rarity: common
  price: 12
  color: "#ff8fab"
  build: oppo
  on_flight: {at: over-wall, when: {field: right}, split: 2}
  triggers: [{when: {field: right}, feet: 200}]

hot-sauce:
  name: Hot Sauce
  blurb: A hit to right field flies 20% faster from its top, and scores +6 Mult.
  rarity: common
  price: 13
  color: "#ff3b30"
  build: oppo
  on_flight: {at: apex, when: {field: right}, speed: 1.2}
  triggers: [{when: {field: right}, mult: 6}]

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
  blurb: +6% Mult for each score to right field since you bought it, up to 5 a round.
  rarity: uncommon
  price: 24
  color: "#ee8a3c"
  build: oppo
  triggers: [{per: {a_round: 5, of: {field: right}}, times: 1.06}]

sunrise:
  name: Sunrise
  blurb: x2 Mult to right field, and x1.6 Mult again from 22 degrees off centre.
  rarity: rare
  price: 38
  color: "#ffd447"
  build: oppo
  triggers:
    - {when: {field: right}, times: 2}
    - {when: {toward: [22, 90]}, times: 1.6}
  unlock: {how: Hit 20 home runs to right field in one Tour., of: {field: right}, at_least: 20}
