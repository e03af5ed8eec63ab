# Dresses one ledge behind a park's `Wall`: a haul road, cut stone, gems and mine carts. None of it is solid.
params: {span: [-45, 45], from: -45, to: 45, height: [0, 0]}

entities:
  Road:
    WallBand: {offset: [10, 21], height: $height, span: $span}
    Mesh: &flat {color: "#9a94a0", accent: "#6f6a7d", pattern: speckle, pattern_size: 7, layer: 2, shadow: false}
  Rails:
    WallBand: {offset: [47, 50], height: $height, span: $span}
    Mesh: {<<: *flat, color: "#8a5433", accent: "#39405c", pattern: panels, pattern_size: 1.5}
  Paving:
    WallBand: {offset: [27, 44], height: $height, span: $span}
    Mesh: {<<: *flat, color: "#f7ecd6", accent: "#b98f68", pattern: bricks, pattern_size: 7}
  Cones:
    repeat: {along: Wall, from: $from, to: $to, count: 4, offset: 24, top: true, jitter: {position: [1.5, 0, 1.5]}}
    Mesh: {shape: lathe, points: [[0.9, 0], [0.55, 0.2], [0.1, 1.9], [0, 1.9]], color: "#ff6a1f", accent: "#fffaf0", pattern: bands, pattern_size: 1.2, glow: 0.3, segments: 6}
  Gems:
    repeat: {along: Wall, from: $from, to: $to, count: 4, offset: [30, 53], spacing: 8, top: true, jitter: {yaw: 50, scale: [0.8, 1.4]}}
    Mesh: {shape: extrusion, size: [0.2, 0.2, 0.7], points: [[-2, 0], [2.4, 0], [6.4, 5], [6, 7.4], [3.6, 6.4], [1.6, 3.6], [2, 11], [0, 14], [-1.8, 11], [-1.2, 4], [-4, 8.6], [-6, 9], [-6, 6.6]], color: "#b070f0", glow: 0.5}
  Carts:
    repeat: {along: Wall, from: $from, to: $to, count: 2, offset: 48.5, top: true, jitter: {position: [3, 0, 0]}}
    Mesh: {shape: extrusion, size: [1, 1, 2.2], points: [[-1.4, 0], [-0.7, 0], [-0.5, 0.5], [0.5, 0.5], [0.7, 0], [1.4, 0], [2.1, 2.1], [-2.1, 2.1]], color: "#2f9fb8", glow: 0.3}
    children:
      Gold: {Transform: {position: [0, 2.1, 0]}, Mesh: {shape: rock, size: [3.6, 2, 2], color: "#ffd23c", glow: 0.4, faceted: true, segments: 5}}
