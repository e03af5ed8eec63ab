extends: cast/pitcher.yaml

Pitcher:
  name: Backyard Benny
  blurb: It is his yard, his ball and his rules.
  speed: 0.62
  mix: {fastball: 3, changeup: 1, curveball: 1}
SpecialBalls:
  rolls:
    - {ball: wiffle, chance: 1/4}

params: {skin: "#c9663f", shirt: "#ffd447", trim: "#e8503f", cloth: bands, hat_color: "#2fa89a", glare: 18}
overrides:
  Torso/Skin: {Transform: {position: [0, 0.797, 0]}, Mesh: {size: [0.759, 1.27, 0.759]}}
  Torso/Clothes: {Transform: {scale: [1.15, 0.844, 1.15]}}
  Torso/Head:
    Transform: {position: [0, 1.05, 0], scale: 1.15}
    children:
      Teeth:
        Transform: {position: [0, -0.235, 0.335]}
        Mesh: {size: [0.09, 0.06, 0.02]}
      Propeller:
        Transform: {position: [0, 0.47, 0]}
        Spin: {speed: [0, 540, 0]}
        Mesh: {shape: sphere, size: [0.62, 0.05, 0.12], color: "#ffd447", outline: 1.2, segments: 10}
  Torso/Head/Hat: {Transform: {rotation: [0, 125, 0]}}
  Torso/Head/Hat/Button: {Transform: {position: [0, 0.42, 0]}, Mesh: {size: [0.05, 0.14, 0.05]}}
