extends: cast/batter.yaml

Batter:
  name: Pinto
  blurb: Never far from the sweet spot. LIFT it in a short park.
  power: 0.957
  contact: 1.4
  timing_window: 0.12

params: {skin: "#f0d3a8", spots: "#b5653f", markings: mottle, trim: "#2f6fd6", shirt: "#ffd447", glare: -6}
overrides:
  Torso/Skin: {Transform: {position: [0, 0.68, 0]}, Mesh: {size: [0.627, 1.04, 0.627]}}
  Torso/Clothes: {Transform: {scale: [0.95, 0.716, 0.95]}}
  Torso/Head:
    Transform: {position: [0, 0.886, 0], scale: 0.95}
