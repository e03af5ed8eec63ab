# The green disc that tells a bonus, 6 m across, with what it pays.
params: {coins: 2}

Sway: {offset: [0, 0.5, 0], angle: [0, 18, 0], period: 2.5}
entities:
  Disc: {Transform: {rotation: [90, 0, 0]}, Mesh: {shape: cylinder, size: [6, 0.4, 6], color: "#5cf08a", glow: 1, haze: 0, outline: 2, segments: 14, shadow: false}}
  Coins: {Transform: {position: [0, 0, 0.25]}, Sign: {text: $coins, height: 3.8, color: "#1d2448", glow: 1}}
