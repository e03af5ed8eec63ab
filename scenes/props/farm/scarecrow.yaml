# A scarecrow, 2.6 m high. A home run spins him round.
entities:
  Post: {Transform: {position: [0, 0.6, 0]}, Mesh: {size: [0.12, 1.2, 0.12], color: "#8a5433"}, Collider: {}}
  Body:
    children:
      Shirt: {Transform: {position: [0, 1.35, 0]}, Mesh: &shirt {shape: cylinder, size: [0.7, 0.8, 0.4], taper: 0.7, color: "#3f6fb5", accent: "#8fd0f0", pattern: plaid, pattern_size: 0.5, segments: 6}, Collider: {shape: box, surface: soft}}
      Sleeves: {Transform: {position: [0, 1.6, 0]}, Mesh: {<<: *shirt, shape: box, size: [1.5, 0.24, 0.24]}}
      Straw: {Transform: {position: [0, 1.6, 0]}, Mesh: {size: [1.9, 0.13, 0.13], color: "#ffd35c"}, Collider: {size: [1.9, 0.24, 0.24], surface: soft}}
      Head: {Transform: {position: [0, 2, 0]}, Mesh: {shape: sphere, size: 0.56, color: "#f0cf94", segments: 8}, Collider: {surface: soft}}
      Face: {Transform: {position: [0, 2, 0.29], rotation: [0, 0, -90]}, Sign: {text: ":)", height: 0.42, color: "#59302a"}}
      Hat: {Transform: {position: [0, 2.17, 0]}, Mesh: {shape: lathe, points: [[0, 0], [0.55, 0], [0.24, 0.1], [0, 0.5]], color: "#a5503d", segments: 8}}

connections:
  - {signal: home_run, target: Body, action: whirl, with: {by: [0, 1080, 0], seconds: 3}}
