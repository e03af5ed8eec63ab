# Items that earn coins, and feed on them.

piggy-bank:
  name: Piggy Bank
  blurb: After a GREEN home run, one pitch in 2 is a Piñata, and a score off one gains +12 Mult.
  rarity: common
  price: 12
  color: "#ff8fab"
  build: coins
  balls: [{ball: pinata, chance: 1/2, after: {green: true}}]
  triggers: [{when: {balls: [pinata]}, mult: 12}]

money-tree:
  name: Money Tree
  blurb: One pitch in 3 is a Money ball, and a score off one gains +12 Mult.
  rarity: common
  price: 14
  color: "#3ddc5a"
  build: coins
  balls: [{ball: money, chance: 1/3}]
  triggers: [{when: {balls: [money]}, mult: 12}]

pawn-ticket:
  name: Pawn Ticket
  blurb: +30% Mult for each item sold since you bought it, up to 12.
  rarity: uncommon
  price: 24
  color: "#f2f2f2"
  build: coins
  triggers: [{per: {count: sales, most: 12}, times: 1.3}]
  unlock: {how: Sell 4 items in one Tour., measure: sales, at_least: 4}

golden-bat:
  name: Golden Bat
  blurb: +10% Mult for every 4 coins that you hold.
  rarity: rare
  price: 40
  color: "#ffc400"
  build: coins
  triggers: [{per: {count: coins, each: 4}, times: 1.1}]
  unlock: {how: Hold 80 coins on the Tour., measure: coins, at_least: 80}
