extends: cast/pitcher.yaml

Pitcher:
  name: The Yeti
  blurb: Some of those snowballs are eggs.
  speed: 0.74
  mix: {fastball: 2, changeup: 1, curveball: 1, knuckleball: 1}
SpecialBalls:
  rolls:
    - {ball: egg, chance: 1/5}

params: {skin: "#f2f7ff", spots: "#c4d8f5", markings: mottle, shirt: "#5f8fe0", trim: "#2b2f55", hat: cast/hats/bobble.yaml, hat_color: "#e8503f", brows: "#5f8fe0", glare: 22}
overrides:
  Torso/Skin: {Transform: {position: [0, 0.836, 0]}, Mesh: {size: [0.871, 1.35, 0.871]}}
  Torso/Clothes: {Transform: {scale: [1.32, 0.801, 1.32]}}
  Torso/Head:
    Transform: {position: [0, 1.08, 0], scale: 1.32}
    children:
      Fangs:
        repeat: {layout: ring, count: 2, radius: 0.325, from: 168, to: 192}
        Transform: {position: [0, -0.15, 0]}
        Mesh: {shape: cone, size: [0.05, 0.1, 0.04], color: "#ffffff", outline: 1.2, segments: 8}
