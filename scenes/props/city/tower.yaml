# An office tower, 30 m wide and 80 m high, with a narrower top.
params: {walls: "#7f9cc9", glass: "#d6ecff"}
entities:
  Shaft: {Transform: {position: [0, 32, 0]}, Mesh: &walls {size: [30, 64, 26], color: $walls, accent: $glass, pattern: windows, pattern_size: 24, shadow: false}}
  Top: {Transform: {position: [0, 71, 0]}, Mesh: {<<: *walls, size: [20, 14, 18]}}
  Plant: {Transform: {position: [2, 80, 0]}, Mesh: {size: [9, 4, 9], color: $walls, shadow: false}}
