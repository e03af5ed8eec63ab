extends: cast/pitcher.yaml

Pitcher:
  name: Madame Magma
  blurb: There is iron in her pitches, and it does not like your bat.
  hand: left
  speed: 0.8
  mix: {fastball: 3, slider: 1, curveball: 1, changeup: 1}
SpecialBalls:
  rolls:
    - {ball: magnet, chance: 1/4}

params: {skin: "#4d3850", spots: "#ff7a1a", markings: mottle, shirt: "#ff4d1a", trim: "#ffd447", hat: cast/hats/brimmed.yaml, hat_color: "#ff4d1a", brows: "#ffd447", glare: 20}
overrides:
  Torso/Skin: {Transform: {position: [0, 0.901, 0]}, Mesh: {size: [0.66, 1.48, 0.66]}}
  Torso/Clothes: {Transform: {scale: [1, 1.23, 1]}}
  Torso/Head:
    Transform: {position: [0, 1.31, 0], scale: 1}
