# The gold star that tells a target, 6 m across, with what it pays. Make it a child of the target.
params: {coins: 3}

Mesh:
  shape: extrusion
  size: [1, 1, 0.4]
  points: [[0, 3], [-0.8, 1.94], [-2.12, 2.12], [-1.94, 0.8], [-3, 0], [-1.94, -0.8], [-2.12, -2.12], [-0.8, -1.94],
           [0, -3], [0.8, -1.94], [2.12, -2.12], [1.94, -0.8], [3, 0], [1.94, 0.8], [2.12, 2.12], [0.8, 1.94]]
  color: "#ffd21f"
  glow: 1
  haze: 0
  outline: 2
  shadow: false
entities:
  Coins: {Transform: {position: [0, 0, 0.25]}, Sign: {text: $coins, height: 3.4, color: "#1d2448", glow: 1}}
