# A picnic on a rug, 8 m wide, with a parasol and three beans who cheer a home run.
params: {color: "#e8503f"}

Mesh: {shape: plane, size: [8, 1, 6.5], color: "#fff6e4", accent: $color, pattern: plaid, pattern_size: 2.4, layer: 8, shadow: false}
entities:
  Parasol:
    Transform: {position: [3, 0, -2], rotation: [0, 0, 8]}
    Mesh: {shape: lathe, points: [[0.12, 0], [0.12, 4.9], [2.9, 4.4], [1.8, 5.4], [0, 5.9]], color: $color, segments: 8, faceted: true}
  Basket: {Transform: {position: [-1, 0.55, 1]}, Mesh: {size: [1.9, 1.1, 1.2], color: "#d9a066", pattern: checks, pattern_size: 0.5}}
  Beans: {Transform: {position: [-0.8, 0, -1.6]}, Crowd: {columns: 3, step: [2.1, 0, 0], height: 2.4, fill: 0.9}}

connections:
  - {signal: home_run, target: Beans, action: cheer}
