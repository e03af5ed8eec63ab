# Items that earn coins, and feed on them.

piggy-bank:
  name: Piggy Bank
  blurb: Each round's first score pays a coin for every 5 that you hold, up to 12.
  rarity: common
  price: 12
  color: "#ff8fab"
  build: coins
  triggers: [{when: {nth: [1, 1]}, per: {count: coins, each: 5, most: 12}, coins: 1}]

money-tree:
  name: Money Tree
  blurb: One pitch in three is a Money ball, which scores +7 Mult.
  rarity: common
  price: 14
  color: "#3ddc5a"
  build: coins
  balls: [{ball: money, chance: 1/3}]
  triggers: [{when: {balls: [money]}, mult: 7}]

heavy-purse:
  name: Heavy Purse
  blurb: +8 feet for each coin that you hold.
  rarity: common
  price: 13
  color: "#c89f6d"
  build: coins
  triggers: [{per: {count: coins}, feet: 8}]

loyalty-card:
  name: Loyalty Card
  blurb: Grows +0.8 Mult with each reroll.
  rarity: common
  price: 12
  color: "#5ec8f2"
  build: coins
  triggers: [{per: {count: rerolls}, mult: 0.8}]
  unlock: {how: Reroll 5 times in one Tour., measure: rerolls, at_least: 5}

gold-tooth:
  name: Gold Tooth
  blurb: +1 Mult for every 8 coins that you hold.
  rarity: uncommon
  price: 23
  color: "#ffd23f"
  build: coins
  triggers: [{per: {count: coins, each: 8}, mult: 1}]

pawn-ticket:
  name: Pawn Ticket
  blurb: Grows x0.3 Mult with each item that you sell.
  rarity: uncommon
  price: 24
  color: "#f2f2f2"
  build: coins
  triggers: [{per: {count: sales, most: 12}, times: 1.3}]
  unlock: {how: Sell 4 items in one Tour., measure: sales, at_least: 4}

golden-bat:
  name: Golden Bat
  blurb: x1 Mult, and x0.1 more for every 4 coins that you hold.
  rarity: rare
  price: 40
  color: "#ffc400"
  build: coins
  triggers: [{per: {count: coins, each: 4}, times: 1.1}]
  unlock: {how: Hold 80 coins on the Tour., measure: coins, at_least: 80}
