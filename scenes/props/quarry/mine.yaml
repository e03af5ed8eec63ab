# Dresses a cliff, from the middle of its top edge: a mine's mouth in the face, and a winding tower above.
params: {foot: [0, -5, 0.1], name: No. 1 PIT}

entities:
  Mouth:
    Transform: {position: $foot}
    Mesh: {shape: extrusion, size: [1, 1, 0.8], points: [[-3.4, -3], [-2.6, -3], [-2.4, 3.6], [2.4, 3.6], [2.6, -3], [3.4, -3], [3.1, 3.6], [4, 3.6], [4, 4.8], [-4, 4.8], [-4, 3.6], [-3.1, 3.6]], color: "#7d4a2f", glow: 0.4}
    children:
      Dark: {Transform: {position: [0, 0.3, 0]}, Mesh: {size: [5.2, 6.6, 0.3], color: "#2a1a33", accent: "#ffd23c", pattern: speckle, pattern_size: 5, accent_glow: 1}}
      Name: {Transform: {position: [0, 4.2, 0.45]}, Sign: {text: $name, height: 1, color: "#ffe45c", glow: 1}}
  Yard: {Transform: {position: [0, 0.05, -15]}, Mesh: {size: [24, 0.1, 30], color: "#9a94a0", accent: "#6f6a7d", pattern: stones, pattern_size: 3, shadow: false}}
  Tower:
    Transform: {position: [-4, 0, -23]}
    Mesh: {shape: extrusion, size: [1, 1, 2], points: [[-5, 0], [-3.8, 0], [-2.6, 4], [2.6, 4], [3.8, 0], [5, 0], [1, 11], [-1, 11]], color: "#e8503f", glow: 0.25}
  Wheel:
    Transform: {position: [-4, 11, -21.6], rotation: [90, 0, 0]}
    Mesh: {shape: torus, size: [6, 0.9, 6], color: "#39405c", segments: 10}
  Ore:
    repeat: {layout: scatter, count: 2, box: [18, 0, 18], centre: [2, 0, -13], spacing: 6, jitter: {yaw: 180, scale: [0.6, 1.3]}}
    Mesh: {shape: rock, size: 2.8, color: "#ffd23c", shine: 0.9, glow: 0.35, faceted: true, segments: 5}
