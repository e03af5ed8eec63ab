# A plain house for the middle distance, 18 m wide and 14 m high.
params: {walls: "#fff1d6", roof: "#d9553f"}

entities:
  Body:
    Transform: {position: [0, 2, 0]}
    Mesh: {size: [16, 12, 11], color: $walls, accent: "#4f7fb0", pattern: windows, pattern_size: 21.3}
  Roof:
    Transform: {position: [0, 8, 0], rotation: [0, 90, 0]}
    Mesh: {shape: extrusion, size: [1, 1, 18], points: [[-7, 0], [7, 0], [0, 6.5]], color: $roof}
