# A brick block, 22 m wide and 17 m high, with fans on its roof.
params: {bricks: "#b8604a"}
entities:
  Block: {Transform: {position: [0, 8, 0]}, Mesh: {size: [21, 16, 14], color: $bricks, accent: "#ffeec4", pattern: windows, pattern_size: 17}, Collider: {size: [21, 17, 14], offset: [0, 0.5, 0], surface: stone}}
  Cornice: {Transform: {position: [0, 16.4, 0]}, Mesh: {size: [22.4, 1.2, 15.4], color: "#f3e6c8"}}
  Tank: {Transform: {position: [6.5, 17, -4]}, Mesh: {shape: lathe, points: [[1.6, 0], [1.6, 2], [2.6, 2], [2.6, 6], [3, 6], [0, 8]], color: "#8a5433", segments: 8}}
  Fans: {Transform: {position: [0, 17, 6]}, Crowd: {columns: 7, step: [2.6, 0, 0], height: 2.8, fill: 0.75}}

connections:
  - {signal: home_run, target: Fans, action: cheer}
