extends: cast/batter.yaml

Batter:
  name: Cocoa Nib
  blurb: Plays for money, and knows to the coin how much.
  power: 0.99
  side: push
Talent:
  name: Appearance Fee
  blurb: Every score pays him a coin. On the Tour it also counts 100 feet less.
  triggers: [{feet: -100, coins: 1}]
  unlock: {how: Hold 60 coins on the Tour., measure: coins, at_least: 60}

params: {skin: "#a8613a", trim: "#ffc400", shirt: "#5b2f8f", cloth: stripes, hat_color: "#2b2f55", wood: "#ffc400", glare: -4}
overrides:
  Torso/Skin: {Transform: {position: [0, 0.797, 0]}, Mesh: {size: [0.759, 1.27, 0.759]}}
  Torso/Clothes: {Transform: {scale: [1.15, 0.844, 1.15]}}
  Torso/Head:
    Transform: {position: [0, 1.06, 0], scale: 1.15}
    children:
      Moustache: {instance: cast/moustache.yaml, params: {color: "#fff1d6"}}
