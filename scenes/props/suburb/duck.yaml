# A duck in sunglasses, 2 m long, that floats at its origin and looks along +z.
params: {feathers: "#ffd21f"}

Mesh: &down {shape: sphere, size: [1.5, 1.1, 2], color: $feathers, shine: 0.6, glow: 0.25, segments: 8}
entities:
  Head: {Transform: {position: [0, 0.85, 0.55]}, Mesh: {<<: *down, size: 1}}
  Bill: {Transform: {position: [0, 0.75, 1.1]}, Mesh: {<<: *down, size: [0.6, 0.22, 0.6], color: "#ff7f24", segments: 5}}
  Shades: {Transform: {position: [0, 1, 0.9]}, Mesh: {size: [0.8, 0.18, 0.2], color: "#1d2448"}}
