# A suspension bridge, 300 m long and 70 m high, for the far side of the water.
params: {color: "#e8503f"}
entities:
  Deck: {Transform: {position: [0, 27, 0]}, Mesh: &steel {size: [300, 3, 14], color: $color, shadow: false}, Collider: {surface: metal}}
  Towers:
    repeat: {layout: grid, count: [2, 1, 2], step: [140, 0, 14]}
    Transform: {position: [-70, 35, -7]}
    Mesh: {<<: *steel, size: [6, 70, 3]}
    Collider: {surface: metal}
  Beams: {repeat: {layout: grid, count: [2, 2, 1], step: [140, 18, 0]}, Transform: {position: [-70, 48, 0]}, Mesh: {<<: *steel, size: [7, 4, 18]}}
  Ends: {repeat: {layout: row, count: 2, step: [300, 0, 0]}, Transform: {position: [-150, 15, 0]}, Mesh: {size: [18, 30, 20], color: "#cfc8bb", pattern: stones, pattern_size: 9, shadow: false}}
  Cables:
    repeat: {layout: row, count: 2, step: [0, 0, 14]}
    Transform: {position: [0, 0, -7]}
    children:
      Span: {Mesh: &cable {shape: tube, size: 1.5, path: [[-70, 69, 0], [-38, 43, 0], [0, 33, 0], [38, 43, 0], [70, 69, 0]], color: $color, segments: 5, shadow: false}}
      Left: {Mesh: {<<: *cable, path: [[-148, 29, 0], [-105, 43, 0], [-70, 69, 0]]}}
      Right: {Mesh: {<<: *cable, path: [[148, 29, 0], [105, 43, 0], [70, 69, 0]]}}
  Lamps: {repeat: {layout: row, count: 13, step: [22, 0, 0]}, Transform: {position: [-132, 30, 7]}, Mesh: {shape: sphere, size: 2.4, color: "#fff6e4", segments: 5, shadow: false}}
