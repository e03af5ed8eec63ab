extends: cast/pitcher.yaml

Pitcher:
  name: Lentil Lou
  blurb: Works fast. He has a train to catch.
  speed: 0.68
  mix: {fastball: 2, slider: 1, changeup: 2, curveball: 1}

params: {skin: "#e8823a", shirt: "#26325f", trim: "#ffd447", hat_color: "#26325f", shoes: "#1d2448"}
overrides:
  Torso/Skin: {Transform: {position: [0, 0.706, 0]}, Mesh: {size: [0.825, 1.09, 0.825]}}
  Torso/Clothes: {Transform: {scale: [1.25, 0.534, 1.25]}}
  Torso/Head:
    Transform: {position: [0, 0.839, 0], scale: 1.25}
    children:
      Moustache: {instance: cast/moustache.yaml, params: {color: "#3a2a2a"}}
  Torso/Head/Hat/Crown: {Mesh: {shape: cylinder, size: [0.58, 0.22, 0.58], taper: 1.2}}
