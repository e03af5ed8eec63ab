extends: cast/pitcher.yaml

Pitcher:
  name: Farmer Fitz
  blurb: Everything he throws comes up out of the soil.
  speed: 0.7
  mix: {fastball: 2, sinker: 2, changeup: 1, knuckleball: 1}

SpecialBalls:
  rolls:
    - {ball: bouncer, chance: 1/5}

params: {skin: "#a8483a", shirt: "#3f6fb5", trim: "#2d5290", cloth: plaid, hat: cast/hats/brimmed.yaml, hat_color: "#f0cf74", shoes: "#59382a", brows: "#f4f0e6"}
overrides:
  Torso/Skin: {Transform: {position: [0, 0.862, 0]}, Mesh: {size: [0.825, 1.4, 0.825]}}
  Torso/Clothes: {Transform: {scale: [1.25, 0.924, 1.25]}}
  Torso/Head:
    Transform: {position: [0, 1.15, 0], scale: 1.25}
    children:
      Moustache: {instance: cast/moustache.yaml}
      Straw:
        Mesh: {shape: tube, size: 0.02, path: [[0.05, -0.2, 0.33], [0.25, -0.17, 0.45], [0.42, -0.22, 0.48]], color: "#ffe08a", segments: 8}
