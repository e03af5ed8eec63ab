# Items that pay for driving, and for liners.

skipping-stone:
  name: Skipping Stone
  blurb: Holding DRIVE launches at 18 degrees or more, and scores +100 feet.
  rarity: common
  price: 15
  color: "#8ecae6"
  build: drive
  on_contact: {holding: drive, zones: [perfect, nice], launch: [18, 90]}
  triggers: [{when: {holding: drive}, feet: 100}]

clothesline:
  name: Clothesline
  blurb: +9 Mult on a liner, launched at 25 degrees or less.
  rarity: common
  price: 12
  color: "#f2f2f2"
  build: drive
  triggers: [{when: {launch: [-90, 25]}, mult: 9}]

radar-gun:
  name: Radar Gun
  blurb: +28 feet for each mph off the bat above 104.
  rarity: common
  price: 13
  color: "#ff5470"
  build: drive
  triggers: [{per: {count: mph, over: 104}, feet: 28}]

steamroller:
  name: Steamroller
  blurb: Grows +0.5 Mult with each score made holding DRIVE.
  rarity: uncommon
  price: 22
  color: "#ffd23f"
  build: drive
  triggers: [{per: {of: {holding: drive}}, mult: 0.5}]

frozen-rope:
  name: Frozen Rope
  blurb: x2.8 Mult on a liner, launched at 25 degrees or less.
  rarity: uncommon
  price: 25
  color: "#5fdcff"
  build: drive
  triggers: [{when: {launch: [-90, 25]}, times: 2.8}]

wrecking-ball:
  name: Wrecking Ball
  blurb: Holding DRIVE, an out that carries 250 feet still scores, for the items to its right.
  rarity: uncommon
  price: 22
  color: "#9aa3b8"
  build: drive
  triggers: [{when: {results: [out, safe], holding: drive, feet: [250, 1000]}, scores: carry}]
  unlock: {how: Score 8 times holding DRIVE in one Tour., of: {holding: drive}, at_least: 8}

railgun:
  name: Railgun
  blurb: Holding DRIVE, x1 Mult and x0.1 more for each mph off the bat above 106.
  rarity: rare
  price: 40
  color: "#4d96ff"
  build: drive
  triggers: [{when: {holding: drive}, per: {count: mph, over: 106}, times: 1.1}]
  unlock: {how: Score a hit of 124 mph on the Tour., of: {mph: [124, 1000]}}
