extends: cast/batter.yaml

Batter:
  name: Baked Bean
  blurb: Hits it a mile high, when he hits it. DRIVE to keep it down.
  power: 1.03
  contact: 0.85
  timing_window: 0.095
  trajectory: high
  side: pull

params: {skin: "#ee8a3c", trim: "#1fa6b0", shirt: "#1fa6b0", hat_color: "#ffd447", shoes: "#39477f", wood: "#8a4a2b", glare: 16}
overrides:
  Torso/Skin: {Transform: {position: [0, 0.823, 0]}, Mesh: {size: [0.818, 1.33, 0.818]}}
  Torso/Clothes: {Transform: {scale: [1.24, 0.834, 1.24]}}
  Torso/Head:
    Transform: {position: [0, 1.08, 0], scale: 1.24}
    children:
      Sauce:
        repeat: {layout: ring, count: 7, radius: 0.3, from: -115, to: 115, jitter: {scale: [0.7, 1.3]}}
        Transform: {position: [0, 0.1, 0]}
        Mesh: {shape: capsule, size: [0.11, 0.24, 0.09], color: "#d13a24", shine: 0.8, segments: 10}
  Torso/Clothes/Collar: {Mesh: {color: "#dfe5ee", shine: 0.8}}
  Torso/Clothes/Belt: {Mesh: {color: "#dfe5ee", shine: 0.8}}
