extends: cast/pitcher.yaml

Pitcher:
  name: Snow Pea
  blurb: Never hurries, and never sweats.
  hand: left
  speed: 0.7
  mix: {fastball: 2, changeup: 2, slider: 1, knuckleball: 1}

params: {skin: "#5fc48a", shirt: "#d9483a", trim: "#fffdf4", hat: cast/hats/bobble.yaml, hat_color: "#2f6fd6", shoes: "#39477f", glare: -4}
overrides:
  Torso/Skin: {Transform: {position: [0, 0.875, 0]}, Mesh: {size: [0.581, 1.43, 0.581]}}
  Torso/Clothes: {Transform: {scale: [0.88, 1.26, 0.88]}}
  Torso/Head:
    Transform: {position: [0, 1.3, 0], scale: 0.88}
