# A winter fair behind a park's `Wall`: a skating canal, with stalls and lamps on its far bank. None of it is solid.
entities:
  Canal:
    WallBand: {offset: [14, 27], span: [-56, 56]}
    Mesh: &ice {color: "#5fb4e6", accent: "#c4ecff", pattern: cracks, pattern_size: 7, glow: 0.45, layer: 2, shadow: false}
  Boardwalk:
    WallBand: {offset: [27, 31], span: [-56, 56]}
    Mesh: {<<: *ice, color: "#c2703f", accent: "#8a4f33", pattern: planks, pattern_size: 3}
  Stalls:
    instance: stall.yaml
    repeat: {along: Wall, from: -22, to: 30, count: 7, offset: 34, vary: {awning: ["#e8404f", "#39c6a0", "#9a6bc4", "#ffb02c"]}}
  Lamps:
    repeat: {along: Wall, count: 12, offset: 28}
    Mesh: {shape: tube, size: 0.4, path: [[0, 0, 0], [0, 3.6, 0], [0.4, 4.5, 0], [1.2, 4.5, 0], [1.5, 3.7, 0]], color: "#ffffff", accent: "#e8404f", pattern: bands, pattern_size: 0.9, glow: 0.7, segments: 5, shadow: false}
  Shoppers:
    groups: [fans]
    repeat: {along: Wall, from: -40, to: 40, count: 6, offset: 30}
    Crowd: &folk {columns: 7, step: [2.6, 0, 0], height: 1.9, fill: 0.55, colors: ["#e8404f", "#39c6a0", "#9a6bc4", "#ffc93c"]}
  Skaters:
    groups: [fans]
    repeat: {along: Wall, from: -3, to: 25, count: 3, offset: 22}
    Spin: {speed: [0, 50, 0]}
    Crowd: {<<: *folk, columns: 3, fill: 1}
