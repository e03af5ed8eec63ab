# Items that split a hit, and feed on its balls.

tuning-fork:
  name: Tuning Fork
  blurb: PERFECT contact splits in 2 at the top of its flight.
  rarity: common
  price: 13
  color: "#dfe4ee"
  build: scatter
  on_flight: {at: apex, when: {grades: [perfect]}, split: 2}

compost:
  name: Compost
  blurb: A home run splits in 2 where it lands.
  rarity: uncommon
  price: 22
  color: "#8a5a3a"
  build: scatter
  on_flight: {at: landing, cleared: true, split: 2, launch: 35}

heavy-purse:
  name: Bag of Marbles
  blurb: One pitch in 3 is a Cluster, and each extra ball scores +4.5 Mult.
  rarity: common
  price: 13
  color: "#c89f6d"
  build: scatter
  balls: [{ball: cluster, chance: 1/3}]
  triggers: [{per: {count: extra-balls}, mult: 4.5}]

three-bean-salad:
  name: Three-Bean Salad
  blurb: A home run splits in 3 as it clears the wall.
  rarity: uncommon
  price: 24
  color: "#8fd14f"
  build: scatter
  on_flight: {at: over-wall, split: 3}
  unlock: {how: Clear two parks in one Tour., measure: parks, at_least: 2}

tea-break:
  name: Tea for Two
  blurb: x2.2 Mult on a hit that makes 2 home runs or more.
  rarity: uncommon
  price: 22
  color: "#8ecae6"
  build: scatter
  triggers: [{when: {home_runs: [2, 8]}, times: 2.2}]

family-photo:
  name: Family Photo
  blurb: +8% Mult for each hit that has made 2 home runs or more since you bought it, up to 5 a round.
  rarity: rare
  price: 38
  color: "#f4d58d"
  build: scatter
  triggers: [{per: {a_round: 5, of: {home_runs: [2, 8]}}, times: 1.08}]
  unlock: {how: Win a Tour., measure: stake}
