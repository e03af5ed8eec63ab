# Items that pay for poor contact, and for outs.

corked-handle:
  name: Corked Handle
  blurb: WEAK contact flies true and 12% harder. +900 feet on any contact but PERFECT.
  rarity: common
  price: 13
  color: "#c89f6d"
  build: scrappy
  on_contact: {zones: [sour], speed: 1.12, launch: [22, 34]}
  triggers: [{unless: {grades: [perfect]}, feet: 900}]

grudge:
  name: Grudge
  blurb: +1.2 Mult for each out made this round.
  rarity: common
  price: 12
  color: "#ef476f"
  build: scrappy
  triggers: [{per: {count: outs}, mult: 1.2}]

warning-track:
  name: Warning Track
  blurb: An out that comes within 20 feet of the wall still scores, for the items to its right.
  rarity: common
  price: 14
  color: "#d9825b"
  build: scrappy
  triggers: [{when: {results: [out], short_by: 20 ft}, scores: carry}]

duct-tape:
  name: Duct Tape
  blurb: Fair WEAK contact is only a strike, and scores 200 feet for the items to its right.
  rarity: uncommon
  price: 22
  color: "#9aa3b8"
  build: scrappy
  triggers: [{when: {results: [out], grades: [weak]}, scores: 200, cost: strike}]

ugly-duckling:
  name: Ugly Duckling
  blurb: x4.5 Mult on any contact but PERFECT.
  rarity: uncommon
  price: 24
  color: "#ffe066"
  build: scrappy
  triggers: [{when: {grades: [weak, good, great]}, times: 4.5}]

compost:
  name: Compost
  blurb: Grows +20 feet with each fair ball that is an out.
  rarity: uncommon
  price: 22
  color: "#8a5a3a"
  build: scrappy
  triggers: [{per: {of: {results: [out]}}, feet: 20}]

rally-cap:
  name: Rally Cap
  blurb: x3.5 Mult on your last eight outs.
  rarity: uncommon
  price: 22
  color: "#4d96ff"
  build: scrappy
  triggers: [{when: {outs_left: [0, 8]}, times: 3.5}]

underdog:
  name: Underdog
  blurb: x1 Mult, and x0.35 more for each out made this round.
  rarity: rare
  price: 38
  color: "#e0a45e"
  build: scrappy
  triggers: [{per: {count: outs}, times: 1.35}]
  unlock: {how: Hit into 40 outs in one Tour., of: {results: [out]}, at_least: 40}
