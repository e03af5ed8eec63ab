extends: cast/pitcher.yaml

Pitcher:
  name: Lobbin' Lima
  blurb: Throws like he hopes you will hit it.
  speed: 0.57
  mix: {fastball: 4, changeup: 1}
  strikes: 0.9

params: {skin: "#b5dd72", glare: -12}
overrides:
  Torso/Skin: {Transform: {position: [0, 0.797, 0]}, Mesh: {size: [0.726, 1.27, 0.726]}}
  Torso/Clothes: {Transform: {scale: [1.1, 0.885, 1.1]}}
  Torso/Head:
    Transform: {position: [0, 1.07, 0], scale: 1.1}
