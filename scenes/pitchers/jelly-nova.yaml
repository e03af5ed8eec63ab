extends: cast/pitcher.yaml

Pitcher:
  name: Jelly Nova
  blurb: First bean on the moon, and still showing off.
  speed: 0.83
  mix: {fastball: 3, sinker: 1, changeup: 1, curveball: 1}

params: {skin: "#ff6fae", shirt: "#f08a3c", trim: "#dfe5ee", hat: cast/hats/sprout.yaml, hat_color: "#c94a8a", glare: -4}
overrides:
  Torso/Head:
    children:
      Bubble:
        Transform: {position: [0, 0.12, 0]}
        Mesh: {shape: sphere, size: 1.1, color: "#bfeaff", opacity: 0.22, shine: 1, segments: 24}
