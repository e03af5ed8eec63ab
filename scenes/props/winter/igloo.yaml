# An igloo, 14 m wide, with a lamp lit inside.
entities:
  Dome: {Transform: {position: [0, 3.8, 0]}, Mesh: &blocks {shape: dome, size: [14, 7.6, 14], color: "#f4f8ff", accent: "#8fb4e6", pattern: bricks, pattern_size: 0.5}, Collider: {shape: sphere, size: 14.4, offset: [0, -3.6, 0], surface: ice}}
  Porch: {Transform: {position: [0, 0.8, 6.4], rotation: [90, 0, 0]}, Mesh: {<<: *blocks, shape: cylinder, size: [6, 4, 6.6], pattern_size: 5}}
  Door: {Transform: {position: [0, 0.8, 8.45], rotation: [90, 0, 0]}, Mesh: {shape: disc, size: [4, 1, 4.6], color: "#ffc04d", glow: 1.2}}
