# Three round bales, stacked, 2.6 m high.
entities:
  Low:
    repeat: {layout: row, count: 2, step: [1.45, 0, 0]}
    Transform: {position: [-0.72, 0.7, 0], rotation: [90, 0, 0]}
    Mesh: &bale {shape: cylinder, size: [1.4, 1.3, 1.4], round: 0.15, color: "#f5c552", accent: "#d69a35", pattern: speckle, pattern_size: 0.9, segments: 10}
    Collider: {shape: cylinder, surface: soft}
  Top: {Transform: {position: [0, 1.9, 0], rotation: [90, 0, 0]}, Mesh: *bale, Collider: {shape: cylinder, surface: soft}}
