extends: cast/batter.yaml

Batter:
  name: Sugar Snap
  blurb: Brings her own balls, and never a plain one.
  contact: 0.95
Talent:
  name: Pick and Mix
  blurb: One pitch in six is a Fire ball, and one in six a Combo. On the Tour, +2 Mult off any special ball.
  balls: [{ball: fire, chance: 1/6}, {ball: combo, chance: 1/6}]
  triggers: [{when: {special_ball: true}, mult: 2}]
  unlock: {how: Score off 12 special balls in one Tour., of: {special_ball: true}, at_least: 12}

params: {skin: "#ff8fc7", spots: "#fff1a8", markings: mottle, trim: "#1fa6b0", hat: cast/hats/bobble.yaml, hat_color: "#1fa6b0", wood: "#c77dff", glare: -8}
