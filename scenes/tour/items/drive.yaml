# Items that pay for driving, and for liners.

skipping-stone:
  name: Skipping Stone
  blurb: Holding DRIVE scores +100 feet, and launches GOOD or better contact at 18 degrees or more.
  rarity: common
  price: 15
  color: "#8ecae6"
  build: drive
  on_contact: {holding: drive, zones: [perfect, nice], launch: [18, 90]}
  triggers: [{when: {holding: drive}, feet: 100}]

clothesline:
  name: Clothesline
  blurb: +9 Mult at a launch of 25 degrees or less.
  rarity: common
  price: 12
  color: "#f2f2f2"
  build: drive
  triggers: [{when: {launch: [-90, 25]}, mult: 9}]

radar-gun:
  name: Radar Gun
  blurb: +28 feet for each mph off the bat above 104 mph.
  rarity: common
  price: 13
  color: "#ff5470"
  build: drive
  triggers: [{per: {count: mph, over: 104}, feet: 28}]

steamroller:
  name: Steamroller
  blurb: +0.5 Mult for each score made holding DRIVE since you bought it, up to 5 a round.
  rarity: uncommon
  price: 22
  color: "#ffd23f"
  build: drive
  triggers: [{per: {a_round: 5, of: {holding: drive}}, mult: 0.5}]

frozen-rope:
  name: Frozen Rope
  blurb: A hit launched at 25 degrees or less leaps 30 feet ahead at its top, and scores x2.4 Mult.
  rarity: uncommon
  price: 25
  color: "#5fdcff"
  build: drive
  on_flight: {at: apex, when: {launch: [-90, 25]}, leap: 30 ft}
  triggers: [{when: {launch: [-90, 25]}, times: 2.4}]

railgun:
  name: Railgun
  blurb: Holding DRIVE, a hit flies 20% faster from its top, with +8% Mult for each mph above 106 mph.
  rarity: rare
  price: 40
  color: "#4d96ff"
  build: drive
  on_flight: {at: apex, when: {holding: drive}, speed: 1.2}
  triggers: [{when: {holding: drive}, per: {count: mph, over: 106}, times: 1.08}]
  unlock: {how: Score a hit of 124 mph on the Tour., of: {mph: [124, 1000]}}
