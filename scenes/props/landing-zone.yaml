# A painted target, 30 m across, with flags and spectators behind it. It marks where a toy sends hits, and is not solid.
params: {color: "#e8404f", ground: "#ffffff", fans: ["#e8404f", "#39c6a0", "#9a6bc4", "#ffc93c"]}

entities:
  Pad:
    Transform: {position: [0, 0.1, 0]}
    Mesh: &paint {shape: disc, size: 30, color: $ground, glow: 0.5, layer: 8, segments: 16, shadow: false}
    children:
      Outer: {Mesh: {<<: *paint, shape: lathe, size: 1, points: [[15, 0], [12, 0]], color: $color, layer: 9}}
      Inner: {Mesh: {<<: *paint, shape: lathe, size: 1, points: [[9, 0], [6, 0]], color: $color, layer: 9}}
      Spot: {Mesh: {<<: *paint, size: 5, color: $color, layer: 9}}
  Flags:
    repeat: {layout: ring, count: 6, radius: 16.5, from: -100, to: 100}
    Mesh: {shape: extrusion, size: [1, 1, 0.15], points: [[0, 0], [0.2, 0], [0.2, 4], [2.8, 5], [0, 6.2]], color: "#ffc93c", glow: 0.7, flutter: 0.3, shadow: false}
  Fans:
    groups: [fans]
    repeat: {layout: ring, count: 2, radius: 19, from: -28, to: 28}
    Crowd: {columns: 5, step: [3, 0, 0], height: 2, colors: $fans}
