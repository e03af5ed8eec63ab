# Items that pay for putting the ball just where you mean to.

called-shot:
  name: Called Shot
  blurb: One field is lit, and a score there gains x3 Mult.
  rarity: uncommon
  price: 24
  color: "#ffd23f"
  build: aim
  sectors: [[-45, -15], [-10, 10], [15, 45]]
  triggers: [{when: {lit: true}, times: 3}]

bullseye:
  name: Bullseye
  blurb: A bullseye stands in the seats, and landing on it scores +25 Mult and 5 coins.
  rarity: common
  price: 13
  color: "#ff5470"
  build: aim
  spots:
    - {angle: -22, past_wall: 15, radius: 16}
    - {angle: 0, past_wall: 15, radius: 16}
    - {angle: 22, past_wall: 15, radius: 16}
  triggers: [{when: {lit: true}, mult: 25, coins: 5}]

boomerang:
  name: Boomerang
  blurb: x3 Mult to a different field from this round's last score.
  rarity: uncommon
  price: 24
  color: "#ee8a3c"
  build: aim
  triggers: [{when: {than_last: other-field}, times: 3}]
