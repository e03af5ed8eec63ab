extends: cast/pitcher.yaml

Pitcher:
  name: Chick Pea
  blurb: Up at dawn, throwing eggs at the barn.
  hand: left
  speed: 0.65
  mix: {fastball: 3, sinker: 2, changeup: 1, curveball: 1}

params: {skin: "#f2c45a", shirt: "#d9483a", trim: "#fff1d6", cloth: dots, hat: cast/hats/sprout.yaml, hat_color: "#e8503f", shoes: "#ff9a2e", glare: -5}
overrides:
  Torso/Skin: {Transform: {position: [0, 0.732, 0]}, Mesh: {size: [0.739, 1.14, 0.739]}}
  Torso/Clothes: {Transform: {scale: [1.12, 0.706, 1.12]}}
  Torso/Head:
    Transform: {position: [0, 0.934, 0], scale: 1.12}
    children:
      Beak:
        Transform: {position: [0, -0.115, 0.37], rotation: [90, 0, 0]}
        Mesh: {shape: cone, size: [0.13, 0.14, 0.08], color: "#ff8a1e", outline: 1, segments: 10}
