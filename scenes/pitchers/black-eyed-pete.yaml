extends: cast/pitcher.yaml

Pitcher:
  name: Black-Eyed Pete
  blurb: Has not slept since opening day.
  hand: left
  speed: 0.77
  mix: {fastball: 2, curveball: 2, slider: 1, knuckleball: 1}

params: {skin: "#dcc9a0", shirt: "#5a4a9a", trim: "#8f7fd6", cloth: stripes, hat: cast/hats/bobble.yaml, hat_color: "#5a4a9a", glare: -14}
overrides:
  Torso/Head:
    children:
      Shiner:
        Transform: {position: [-0.12, -0.01, 0.283], rotation: [0, -22, 0]}
        Mesh: {shape: sphere, size: [0.26, 0.3, 0.09], color: "#2a2140", segments: 14}
