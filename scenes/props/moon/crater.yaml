# A crater, 20 m across.
Mesh: {shape: lathe, points: [[10, 0], [8.2, 1.1], [7.2, 2.2], [6.4, 2], [5, 0.1]], color: "#b4b4cf", segments: 10, shadow: false}
entities:
  Floor: {Transform: {position: [0, 0.15, 0]}, Mesh: {shape: disc, size: 11, color: "#696a94", segments: 5, layer: 2, shadow: false}}
