# A hot-air balloon, 26 m high. The origin is its basket.
params: {color: "#e8503f", accent: "#fff1d6"}
entities:
  Bag: {Mesh: {shape: lathe, points: [[1.6, 4], [6, 10], [9.4, 15], [9.8, 19], [7.6, 23.5], [4, 25.6], [0, 26.2]], color: $color, accent: $accent, pattern: bands, pattern_size: 7, glow: 0.35, segments: 14, shadow: false}}
  Ropes: {Transform: {position: [0, 2.6, 0]}, Mesh: {shape: cylinder, size: [0.5, 3, 0.5], color: "#59302a", segments: 4, shadow: false}}
  Basket: {Mesh: {size: [2.8, 2.4, 2.8], color: "#8a5433", shadow: false}}
