extends: cast/pitcher.yaml

Pitcher:
  name: The Gale
  blurb: The wind does what he tells it.
  hand: left
  speed: 0.73
  mix: {fastball: 2, slider: 1, sinker: 2, curveball: 1}
SpecialBalls:
  rolls:
    - {ball: headwind, alternate: tailwind, chance: 1/8}

params: {skin: "#5fa8dc", shirt: "#39477f", trim: "#ffd447", hat: cast/hats/cloud.yaml, hat_color: "#9aa9cc", brows: "#e6eeff", glare: 24}
overrides:
  Torso/Skin: {Transform: {position: [0, 0.901, 0]}, Mesh: {size: [0.66, 1.48, 0.66]}}
  Torso/Clothes: {Transform: {scale: [1, 1.23, 1]}}
  Torso/Head:
    Transform: {position: [0, 1.31, 0], scale: 1}
  Torso:
    children:
      Scarf:
        Transform: {position: [0.28, 0.98, -0.1], rotation: [0, 15, 0]}
        Mesh: {shape: flag, size: [0.8, 0.2, 0.1], color: "#ffd447", accent: "#e8503f", pattern: stripes, pattern_size: 0.3, flutter: 0.15}
