extends: cast/pitcher.yaml

Pitcher:
  name: Rocky Fava
  blurb: Warms up with boulders.
  speed: 0.72
  mix: {fastball: 2, sinker: 2, curveball: 1}

params: {skin: "#9a8a6a", spots: "#7a6c52", markings: speckle, shirt: "#ff7a1a", trim: "#ffe95c", hat: cast/hats/helmet.yaml, hat_color: "#ffc21f", shoes: "#59382a", glare: 18}
overrides:
  Torso/Skin: {Transform: {position: [0, 0.836, 0]}, Mesh: {size: [0.871, 1.35, 0.871]}}
  Torso/Clothes: {Transform: {scale: [1.32, 0.801, 1.32]}}
  Torso/Head:
    Transform: {position: [0, 1.08, 0], scale: 1.32}
  Torso/Head/Hat/Badge: {Mesh: {size: [0.16, 0.16, 0.1], glow: 1.3, color: "#ffe9a0"}}
  Torso/Head/Hat: {remove: [EarFlap]}
