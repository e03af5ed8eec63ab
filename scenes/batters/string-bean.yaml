extends: cast/batter.yaml

Batter:
  name: String Bean
  blurb: A long reach, and low line drives with no key held.
  power: 1.01
  timing_window: 0.14
  launch_bonus: 1
  trajectory: low
  side: push
  curve: 1.6

params: {skin: "#3fae5e", trim: "#8a5ad6", cloth: stripes, hat: cast/hats/sprout.yaml, hat_color: "#2c8a49", wood: "#dfe5ee", glare: -10}
overrides:
  Torso/Skin: {Transform: {position: [0, 1.01, 0]}, Mesh: {size: [0.488, 1.69, 0.488]}}
  Torso/Clothes: {Transform: {scale: [0.74, 1.7, 0.74]}}
  Torso/Head:
    Transform: {position: [0, 1.61, 0], scale: 0.74}
    children:
      Sweatband:
        Transform: {position: [0, 0.19, 0]}
        Mesh: {shape: torus, size: [0.62, 0.1, 0.62], color: "#8a5ad6", segments: 14}
