# A glowing toadstool, 3 m high.
params: {cap: "#ff6fd0"}

Mesh: {shape: lathe, points: [[0.6, 0], [0.4, 2]], color: "#e2ffe9", glow: 0.6, segments: 5, shadow: false}
entities:
  Cap: {Transform: {position: [0, 2.4, 0]}, Mesh: {shape: dome, size: [3.4, 1.4, 3.4], color: $cap, accent: "#ffffff", pattern: dots, pattern_size: 0.3, glow: 0.95, segments: 7}}
