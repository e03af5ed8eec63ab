# A two-storey house with its gable to the front, 26 m wide with its garage and 19 m high.
params: {walls: "#ffd97a", roof: "#d9553f", door: "#3f7fd6"}

entities:
  Body:
    Mesh: &walls
      {shape: extrusion, size: [1, 1, 13], points: [[-7.5, 0], [7.5, 0], [7.5, 11], [0, 17.4], [-7.5, 11]], color: $walls}
    Collider: {}
  Roof:
    Mesh: &roof
      shape: extrusion
      size: [1, 1, 15]
      points: [[-9, 9.6], [0, 17.2], [9, 9.6], [9.7, 10.8], [0, 19], [-9.7, 10.8]]
      color: $roof
      pattern: planks
      pattern_size: 6
    Collider: {}
  Garage:
    Transform: {position: [11, 0, -1]}
    Mesh: {<<: *walls, size: [0.62, 0.6, 9]}
    Collider: {}
    children:
      Roof: {Mesh: {<<: *roof, size: [0.62, 0.6, 10.5]}, Collider: {}}
      Door: {Transform: {position: [0.4, 2.6, 4.5]}, Mesh: {size: [6, 5.2, 0.4], color: "#fff6e4", pattern: siding, pattern_size: 5}}
  Chimney:
    Transform: {position: [-4.4, 17, 0]}
    Mesh: {size: [2.2, 6, 2.2], color: "#b8604a", pattern: bricks, pattern_size: 3}
    Collider: {surface: stone}
  Windows:
    instance: window.yaml
    params: {shutters: $door}
    repeat: {layout: row, count: 2, step: [7, 0, 0]}
    Transform: {position: [-3.5, 8.8, 6.5]}
  Parlour:
    instance: window.yaml
    params: {shutters: $door}
    Transform: {position: [-3.5, 3.4, 6.5]}
  Attic:
    Transform: {position: [0, 13.4, 6.5], rotation: [90, 0, 0]}
    Mesh: {shape: cylinder, size: [2.4, 0.5, 2.4], color: "#fff6e4", segments: 10}
  Door:
    Transform: {position: [3.5, 2.4, 6.5]}
    Mesh: {size: [2.6, 4.8, 0.5], color: $door}
  Porch:
    Transform: {position: [3.5, 5.6, 7.6], rotation: [20, 0, 0]}
    Mesh: {size: [5, 0.4, 3], color: "#fff6e4", accent: $roof, pattern: stripes, pattern_size: 1.43}
