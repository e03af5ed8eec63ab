# A pleasure pier, 60 m long from its origin along -z, with a pavilion at the end and a crowd that cheers.
params: {color: "#e8503f"}
entities:
  Deck: {Transform: {position: [0, 6, -30]}, Mesh: {size: [14, 0.9, 60], color: "#d9a066", pattern: planks, pattern_size: 4}, Collider: {}}
  Piles:
    repeat: {layout: grid, count: [2, 1, 7], step: [12, 0, -9.5]}
    Transform: {position: [-6, 3.8, -1.5]}
    Mesh: {shape: cylinder, size: [1.2, 7.6, 1.2], color: "#7b5a3c", segments: 6}
  Pavilion:
    Transform: {position: [0, 11.4, -51]}
    Mesh: {size: [13, 10, 13], color: "#fff6e4", accent: "#4f7fb0", pattern: windows, pattern_size: 17}
    Collider: {}
    children:
      Roof: {Transform: {position: [0, 9, 0]}, Mesh: {shape: cone, size: [22, 8, 22], color: $color, segments: 8, faceted: true}}
      Flag: {Transform: {position: [2.5, 14, 0]}, Mesh: {shape: flag, size: [5, 3, 0.2], color: "#ffd447", flutter: 0.5}}
  Fans: {Transform: {position: [0, 6.4, -6]}, Crowd: {columns: 4, rows: 5, step: [3, 0, 7], height: 2.7, fill: 0.7}}
connections:
  - {signal: home_run, target: Fans, action: cheer}
