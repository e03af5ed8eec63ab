# The far bank of the lava, behind a park's `Wall`: a beach, huts, villagers and hot springs. None of it is solid.
entities:
  Beach:
    WallBand: {offset: [42, 58], span: [-60, 60]}
    Mesh: &flat {color: "#e0b070", accent: "#b98550", pattern: speckle, pattern_size: 6, glow: 0.25, layer: 2, shadow: false}
  Green:
    WallBand: {offset: [58, 76], span: [-60, 60]}
    Mesh: {<<: *flat, color: "#3f8a4f", accent: "#ff7ac8"}
  Huts:
    repeat: {along: Wall, count: 13, offset: 61, jitter: {position: [3, 0, 2], scale: [0.85, 1.25]}}
    Mesh: {shape: lathe, points: [[3.6, 0], [3.6, 3.8]], color: "#8a5433", accent: "#ffc04d", pattern: windows, pattern_size: 2.8, accent_glow: 1.1, glow: 0.2, segments: 7}
    children:
      Thatch: {Mesh: {shape: lathe, points: [[0, 3.8], [5.4, 3.4], [2.4, 6], [0.4, 8], [0.8, 8.8]], color: "#f0c060", pattern: planks, pattern_size: 3, glow: 0.2, segments: 7}}
  Villagers:
    groups: [fans]
    repeat: {along: Wall, count: 8, offset: 54}
    Crowd: {columns: 6, step: [3, 0, 0], height: 2.2, fill: 0.6}
  Floes:
    repeat: {along: Wall, count: 16, offset: [27, 40], spacing: 9, jitter: {yaw: 180, scale: [0.6, 1.4]}}
    Mesh: {shape: cylinder, size: [4.4, 1, 3.4], taper: 0.7, color: "#4d3850", faceted: true, segments: 5, shadow: false}
  Bubbles:
    repeat: {along: Wall, from: -34, to: 34, count: 4, offset: 33}
    Emitter: {stream: true, count: 8, area: [50, 0, 12], speed: 6, spread: 20, drag: 0.1, life: 1.2, size: 0.8, colors: ["#ff4a1f", "#fff3a0"]}
  Springs:
    repeat: {along: Wall, from: -35, to: -25, count: 7, offset: [86, 122], spacing: 14, jitter: {yaw: 180, scale: [0.8, 1.3]}}
    Mesh: {shape: lathe, points: [[8, 0], [7.2, 0.8], [6.2, 0.3]], color: "#f3d9a4", glow: 0.3, faceted: true, segments: 8, shadow: false}
    children:
      Water: {Transform: {position: [0, 0.35, 0]}, Mesh: {shape: disc, size: 13, color: "#39c6d8", shader: shaders/water.glsl, glow: 0.9, segments: 8, shadow: false}}
