# Items that pay for pulling the ball to left field.

dead-pull:
  name: Dead Pull
  blurb: Hits to left field come off 6% harder, and score +600 feet.
  rarity: common
  price: 14
  color: "#f78c6b"
  build: pull
  on_contact: {toward: [-45, -10], speed: 1.06}
  triggers: [{when: {field: left}, feet: 600}]

left-hook:
  name: Left Hook
  blurb: +10 Mult to left field.
  rarity: common
  price: 12
  color: "#e8803f"
  build: pull
  triggers: [{when: {field: left}, mult: 10}]

rubber-pole:
  name: Rubber Pole
  blurb: A hit pulled 30 degrees or more bends back toward fair ground, and any to left field scores +5 Mult.
  rarity: common
  price: 11
  color: "#ffd23f"
  build: pull
  on_flight: {at: apex, when: {toward: [-90, -30]}, turn: 35}
  triggers: [{when: {field: left}, mult: 5}]

tow-rope:
  name: Tow Rope
  blurb: +70 feet for each score to left field since you bought it, up to 5 a round.
  rarity: uncommon
  price: 22
  color: "#c89f6d"
  build: pull
  triggers: [{per: {a_round: 5, of: {field: left}}, feet: 70}]

tug-of-war:
  name: Tug of War
  blurb: To left field, +90% Mult for each earlier score there this round.
  rarity: uncommon
  price: 25
  color: "#d9825b"
  build: pull
  triggers:
    - {when: {field: left}, per: {of: {field: left}, since: round}, times: 1.9}

black-hole:
  name: Black Hole
  blurb: A hit pulled 20 degrees or more leaps 50 feet ahead at its top, and scores x4 Mult.
  rarity: rare
  price: 38
  color: "#7b5cff"
  build: pull
  on_flight: {at: apex, when: {toward: [-90, -20]}, leap: 50 ft}
  triggers: [{when: {toward: [-90, -20]}, times: 4}]
  unlock: {how: Hit 20 home runs to left field in one Tour., of: {field: left}, at_least: 20}
