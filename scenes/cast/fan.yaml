# The spectator who gets the ball. Its star bursts out once it has, so that it can be found in a crowd.
extends: cast/fielder.yaml
params: {skin: "#ff8fb8", shirt: "#2fa8e8", trim: "#e8503f"}
entities:
  Star:
    Transform: {position: [0, 1.1, -0.5]}
    Mesh:
      shape: extrusion
      size: [1, 1, 0.02]
      color: "#ffd447"
      glow: 1
      shadow: false
      points: [[0, 1.35], [0.28, 0.86], [0.79, 1.09], [0.73, 0.53], [1.28, 0.42], [0.9, 0], [1.28, -0.42],
               [0.73, -0.53], [0.79, -1.09], [0.28, -0.86], [0, -1.35], [-0.28, -0.86], [-0.79, -1.09], [-0.73, -0.53],
               [-1.28, -0.42], [-0.9, 0], [-1.28, 0.42], [-0.73, 0.53], [-0.79, 1.09], [-0.28, 0.86]]
