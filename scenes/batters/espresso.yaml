extends: cast/batter.yaml

Batter:
  name: Espresso
  blurb: Small, dark, and unstoppable once she gets going.
  contact: 0.9
  side: pull
Talent:
  name: Jitters
  blurb: A foul costs her nothing. On the Tour, +1 Mult for each home run straight before this one.
  triggers:
    - {when: {results: [foul]}, cost: nothing}
    - {per: {count: streak, most: 10}, mult: 1}
  unlock: {how: Clear four parks in one Tour., measure: parks, at_least: 4}

params: {skin: "#6b4226", trim: "#ffd447", shirt: "#fff1d6", hat_color: "#e8503f", shoes: "#e8503f", brows: "#2a1a10", glare: 18}
overrides:
  Torso/Skin: {Transform: {position: [0, 0.68, 0]}, Mesh: {size: [0.627, 1.04, 0.627]}}
  Torso/Clothes: {Transform: {scale: [0.95, 0.716, 0.95]}}
  Torso/Head:
    Transform: {position: [0, 0.886, 0], scale: 0.95}
    children:
      Steam:
        Sway: {angle: [0, 0, 9], period: 0.5}
        Mesh: {shape: tube, size: 0.05, taper: 0.4, path: [[0, 0.42, 0], [0.06, 0.52, 0], [-0.04, 0.62, 0], [0.03, 0.72, 0]], color: "#ffffff", opacity: 0.7, segments: 10}
