extends: cast/pitcher.yaml

Pitcher:
  name: The Alien
  blurb: Learned the game from old broadcasts, and improved it.
  hand: left
  speed: 0.88
  mix: {fastball: 3, slider: 2, sinker: 1, curveball: 1, knuckleball: 1}

SpecialBalls:
  rolls:
    - {ball: warp, chance: 1/5}

params: {skin: "#5fe08a", spots: "#2fb56a", markings: dots, shirt: "#6a3fc4", trim: "#6fe8ff", hat: cast/hats/antennae.yaml, hat_color: "#ff6fd0", brows: "#1f7a4a", glare: 20}
overrides:
  Torso/Skin: {Transform: {position: [0, 0.875, 0]}, Mesh: {size: [0.713, 1.43, 0.713]}}
  Torso/Clothes: {Transform: {scale: [1.08, 1.1, 1.08]}}
  Torso/Head:
    Transform: {position: [0, 1.23, 0], scale: 1.08}
    children:
      ThirdEye: {instance: cast/eye.yaml, Transform: {position: [0, 0.2, 0.25], rotation: [-36, 0, 0], scale: 0.9}}
  Torso/Head/Eyes/Left: {Mesh: {color: "#fff27a"}}
  Torso/Head/Eyes/Right: {Mesh: {color: "#fff27a"}}
