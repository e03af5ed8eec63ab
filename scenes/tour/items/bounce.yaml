# Items that send a hit on from where it lands, and feed on each bounce.

hard-hat:
  name: Hard Hat
  blurb: A home run bounces on from where it lands, and each bounce scores +6 Mult.
  rarity: common
  price: 14
  color: "#ffb020"
  build: bounce
  on_flight: {at: landing, cleared: true, launch: 40}
  triggers: [{per: {count: bounces}, mult: 6}]

caboose:
  name: Caboose
  blurb: When a ball, a toy or an item to its left acts on a hit, it flies 20% faster, up to 3 times.
  rarity: common
  price: 13
  color: "#d9483a"
  build: bounce
  on_flight: {at: trick, speed: 1.2, most: 3}

loyalty-card:
  name: Frequent Flyer
  blurb: +1.4 Mult for each score of 500 feet or more since you bought it, up to 5 a round.
  rarity: uncommon
  price: 22
  color: "#5ec8f2"
  build: bounce
  triggers: [{per: {a_round: 5, of: {feet: [500, 1000]}}, mult: 1.4}]
  unlock: {how: Reroll 5 times in one Tour., measure: rerolls, at_least: 5}

rally-cap:
  name: Propeller Cap
  blurb: At the top of each arc a hit flies 15% faster, up to 3 times.
  rarity: uncommon
  price: 22
  color: "#4d96ff"
  build: bounce
  on_flight: {at: apex, speed: 1.15, most: 3}

ugly-duckling:
  name: Ducks and Drakes
  blurb: One pitch in 3 is a Skipper, and each bounce scores +45% Mult, up to 4.
  rarity: uncommon
  price: 24
  color: "#ffe066"
  build: bounce
  balls: [{ball: skipper, chance: 1/3}]
  triggers: [{per: {count: bounces, most: 4}, times: 1.45}]

underdog:
  name: Underdog
  blurb: A fair hit bounces on once, 25% slower, even over the wall, and each bounce scores +30% Mult.
  rarity: rare
  price: 38
  color: "#e0a45e"
  build: bounce
  on_flight: {at: landing, launch: 40, speed: 0.75}
  triggers: [{per: {count: bounces}, times: 1.3}]
  unlock: {how: Hit into 40 outs in one Tour., of: {results: [out]}, at_least: 40}

duct-tape:
  name: Flypaper
  blurb: +4 Mult each time that a ball, a toy or an item acts on the hit in flight.
  rarity: common
  price: 13
  color: "#9aa3b8"
  build: bounce
  triggers: [{per: {count: tricks}, mult: 4}]
