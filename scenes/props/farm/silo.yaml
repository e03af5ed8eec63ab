# A silo, 32 m high.
params: {color: "#e9dcc4", roof: "#4f8fb8"}
entities:
  Tower: {Transform: {position: [0, 13, 0]}, Mesh: {shape: cylinder, size: [11, 26, 11], color: $color, accent: "#c9b696", pattern: bands, pattern_size: 5, segments: 16}, Collider: {surface: metal}}
  Roof: {Transform: {position: [0, 29, 0]}, Mesh: {shape: dome, size: [12, 6, 12], color: $roof, shine: 0.6, segments: 16}, Collider: {shape: sphere, size: 11.8, offset: [0, -3, 0], surface: metal}}
  Chute: {Transform: {position: [2.6, 13, 5]}, Mesh: {size: [1.6, 26, 1], color: $roof}}
