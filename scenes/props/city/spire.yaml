# The tallest tower, 150 m to the tips of its masts.
entities:
  Base: {Transform: {position: [0, 35, 0]}, Mesh: &walls {size: [42, 70, 36], color: "#34406b", accent: "#8fb4e8", pattern: windows, pattern_size: 22, shadow: false}}
  Middle: {Transform: {position: [-5, 85, 0]}, Mesh: {<<: *walls, size: [32, 30, 28]}}
  Top: {Transform: {position: [-1, 112, 0]}, Mesh: {<<: *walls, size: [20, 24, 20]}}
  Masts:
    repeat: {layout: row, count: 2, step: [10, 0, 0]}
    Transform: {position: [-6, 137, 0]}
    Mesh: {shape: cone, size: [2.6, 26, 2.6], color: "#ffffff", accent: "#e8503f", pattern: bands, pattern_size: 10, segments: 5, shadow: false}
