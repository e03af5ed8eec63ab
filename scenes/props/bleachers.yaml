# Five rows of fans, 14 m wide, 4.5 m high and 7.5 m deep. The origin is the foot of the front row.
params:
  color: "#e9e2d0"
  trim: "#3f7fd6"
  fill: 0.8
  fans: ["#8fd14f", "#e8823a", "#c9503f", "#f3d9a4", "#9a6bc4", "#f2c744"]

entities:
  Steps:
    Transform: {rotation: [0, 90, 0]}
    Mesh:
      shape: extrusion
      size: [1, 1, 14]
      color: $color
      points: [[0, 0], [0, 0.9], [1.5, 0.9], [1.5, 1.8], [3, 1.8], [3, 2.7], [4.5, 2.7], [4.5, 3.6], [6, 3.6],
               [6, 4.5], [7.5, 4.5], [7.5, 0]]
    Collider: {surface: seats}
  Sides:
    repeat: {layout: row, count: 2, step: [14.2, 0, 0]}
    Transform: {position: [-7.1, 0, 0], rotation: [0, 90, 0]}
    Mesh: {shape: extrusion, size: [1, 1, 0.3], color: $trim, points: [[-0.1, 0], [-0.1, 1.4], [6.6, 5.6], [7.7, 5.6], [7.7, 0]]}
    Collider: {}
  Back:
    Transform: {position: [0, 2.8, -7.6]}
    Mesh: {size: [14, 5.6, 0.2], color: $trim}
    Collider: {}
  Fans:
    Transform: {position: [0, 0.9, -0.7]}
    Crowd: {columns: 10, rows: 5, step: [1.32, 0.9, 1.5], height: 1.7, fill: $fill, colors: $fans}
