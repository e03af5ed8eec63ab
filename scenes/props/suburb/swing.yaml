# A garden swing, 8 m high, with a bean on it.
entities:
  Legs:
    repeat: {layout: row, count: 2, step: [9, 0, 0]}
    Transform: {position: [-4.5, 0, 0]}
    Mesh: &pipe {shape: tube, size: 0.5, path: [[0, 0, 3], [0, 7.6, 0.3], [0, 7.6, -0.3], [0, 0, -3]], color: "#e8503f", segments: 4}
  Bar: {Transform: {position: [0, 7.8, 0]}, Mesh: {size: [10, 0.55, 0.55], color: "#ffd447"}}
  Ropes:
    Transform: {position: [0, 7.8, 0]}
    Sway: {angle: [35, 0, 0], period: 3}
    Mesh: {<<: *pipe, size: 0.2, path: [[-1.3, 0, 0], [-1.3, -5.7, 0], [-1, -6, 0], [1, -6, 0], [1.3, -5.7, 0], [1.3, 0, 0]], color: "#fff6e4"}
    children:
      Bean: {Transform: {position: [0, -6, 0]}, Crowd: {columns: 1, height: 2.6, fill: 1}}
