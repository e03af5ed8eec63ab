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
  blurb: A foul costs nothing, and gives +4 Mult for the rest of the round.
  rarity: common
  price: 11
  color: "#ffd23f"
  build: pull
  triggers:
    - {when: {results: [foul]}, cost: nothing}
    - {per: {of: {results: [foul]}, since: round, most: 10}, mult: 4}

tow-rope:
  name: Tow Rope
  blurb: Grows +55 feet with each home run to left field.
  rarity: uncommon
  price: 22
  color: "#c89f6d"
  build: pull
  triggers: [{per: {of: {field: left}}, feet: 55}]

tug-of-war:
  name: Tug of War
  blurb: To left field, x1 Mult, and x0.9 more for each earlier score there this round.
  rarity: uncommon
  price: 25
  color: "#d9825b"
  build: pull
  triggers:
    - {when: {field: left}, per: {of: {field: left}, since: round}, times: 1.9}

black-hole:
  name: Black Hole
  blurb: x5 Mult down the left-field line, 20 degrees or more from centre.
  rarity: rare
  price: 38
  color: "#7b5cff"
  build: pull
  triggers: [{when: {toward: [-90, -20]}, times: 5}]
  unlock: {how: Hit 20 home runs to left field in one Tour., of: {field: left}, at_least: 20}
