# A six-wheeled rover, 10 m long.
entities:
  Body: {Transform: {position: [0, 3, 0]}, Mesh: {size: [5, 2.2, 9.5], round: 0.8, color: "#f7f4ff"}, Collider: {size: [6.6, 5.6, 9.5], surface: metal}}
  Cab: {Transform: {position: [0, 5.4, 2]}, Mesh: {shape: dome, size: [4.2, 2.8, 4.4], color: "#57d8ff", glow: 0.6, shine: 0.8}}
  Cargo: {Transform: {position: [0, 4.9, -2.4]}, Mesh: {size: [3.8, 1.8, 3.2], color: "#ff8a3c", pattern: planks, pattern_size: 3}}
  Wheels:
    repeat: {layout: grid, count: [2, 1, 3], step: [5.8, 0, 3.4]}
    Transform: {position: [-2.9, 1.45, -3.4], rotation: [0, 0, 90]}
    Mesh: {shape: cylinder, size: [2.9, 1.4, 2.9], color: "#39405c", segments: 10}
