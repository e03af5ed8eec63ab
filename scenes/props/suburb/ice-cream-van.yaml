# An ice-cream van, 13 m long, that drives toward +z.
entities:
  Body:
    Transform: {position: [0, 3.9, 0]}
    Mesh: {size: [5.4, 5.8, 12], round: 1.1, color: "#fff6e4", accent: "#ff8fb0", pattern: bands, pattern_size: 5.8, shine: 0.4}
    Collider: {shape: box, surface: metal}
  Hatch: {Transform: {position: [0, 4.9, -1.5]}, Mesh: &glass {size: [5.6, 2, 5.5], color: "#4f8fc0"}}
  Cab: {Transform: {position: [0, 4.9, 4.6]}, Mesh: {<<: *glass, size: [5.5, 1.8, 3], round: 0.5}}
  Axles:
    repeat: {layout: row, count: 2, step: [0, 0, 7]}
    Transform: {position: [0, 1.2, -3.5], rotation: [0, 0, 90]}
    Mesh: {shape: cylinder, size: [2.4, 5.8, 2.4], color: "#33384a", segments: 8}
  Cone: {Transform: {position: [0, 8.6, 0], rotation: [180, 0, 0]}, Mesh: {shape: cone, size: [3, 4.6, 3], color: "#e9b060", pattern: plaid, segments: 8}}
  Scoop: {Transform: {position: [0, 11.6, 0]}, Mesh: {shape: sphere, size: 3.6, color: "#ff8fb0", segments: 8}}
