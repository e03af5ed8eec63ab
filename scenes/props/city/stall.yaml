# A market stall, 8 m wide and 6 m high, with its keeper and customers.
params: {color: "#e8503f", wares: "#ff9a2e"}

Mesh: {shape: extrusion, size: [1, 1, 0.3], points: [[-3.7, 0], [-3.4, 0], [-3.4, 5], [3.4, 5], [3.4, 0], [3.7, 0], [3.7, 5.3], [-3.7, 5.3]], color: "#fff6e4"}
entities:
  Awning:
    Transform: {position: [0, 5.5, 0], rotation: [14, 0, 0]}
    Mesh: {size: [8.4, 0.4, 5], color: "#fff6e4", accent: $color, pattern: stripes, pattern_size: 2.4}
    Collider: {surface: soft}
  Counter: {Transform: {position: [0, 0.9, 1]}, Mesh: {size: [7, 1.8, 2.6], color: $color, accent: $wares, pattern: dots, pattern_size: 1}}
  Queue: {Transform: {position: [0, 0, 4.2]}, Crowd: {columns: 4, step: [2.3, 0, 0], height: 2.5, fill: 0.6}}

connections:
  - {signal: home_run, target: Queue, action: cheer}
