extends: cast/pitcher.yaml

Pitcher:
  name: The Foreman
  blurb: Nobody clocks off until he says so.
  speed: 0.75
  mix: {fastball: 3, sinker: 2, slider: 1}
SpecialBalls:
  rolls:
    - {ball: beanball, chance: 1/8}

params: {skin: "#a8553a", shirt: "#ff8a1f", trim: "#fffdf4", cloth: stripes, hat: cast/hats/helmet.yaml, hat_color: "#ffd447", shoes: "#4a3526", glare: 26}
overrides:
  Torso/Skin: {Transform: {position: [0, 0.862, 0]}, Mesh: {size: [0.825, 1.4, 0.825]}}
  Torso/Clothes: {Transform: {scale: [1.25, 0.94, 1.25]}}
  Torso/Head:
    Transform: {position: [0, 1.15, 0], scale: 1.25}
    children:
      Moustache: {instance: cast/moustache.yaml}
