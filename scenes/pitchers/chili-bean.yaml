extends: cast/pitcher.yaml

Pitcher:
  name: Chili Bean
  blurb: Throws heat, and has the temper to match.
  speed: 0.82
  mix: {fastball: 3, slider: 1, changeup: 1}

params: {skin: "#e0352a", shirt: "#2a2140", trim: "#ffb01f", hat: cast/hats/sprout.yaml, hat_color: "#3f9a3a", glare: 28}
overrides:
  Torso/Skin: {Transform: {position: [0, 0.901, 0]}, Mesh: {size: [0.594, 1.48, 0.594]}}
  Torso/Clothes: {Transform: {scale: [0.9, 1.31, 0.9]}}
  Torso/Head:
    Transform: {position: [0, 1.34, 0], scale: 0.9}
    children:
      Moustache: {instance: cast/moustache.yaml, params: {color: "#2a2140"}}
