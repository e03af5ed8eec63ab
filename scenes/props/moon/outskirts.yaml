# The base beyond a park's `Wall`: a deck, bean fields, a road, solar panels and a monorail. None of it is solid.
entities:
  Deck:
    WallBand: {offset: [0.5, 20], span: [-56, 56]}
    Mesh: &flat {color: "#5d60a8", accent: "#8ff3ff", pattern: panels, pattern_size: 7, accent_glow: 0.8, glow: 0.3, layer: 2, shadow: false}
  Fields:
    WallBand: {offset: [24, 52], span: [-56, 56]}
    Mesh: {<<: *flat, color: "#8a6ab8", accent: "#7dee5a", pattern: dots, pattern_size: 3, accent_glow: 0.9}
  Road:
    WallBand: {offset: [56, 68], span: [-56, 56]}
    Mesh: {<<: *flat, color: "#343a85", accent: "#ff8a3c", pattern: panels, pattern_size: 12}
  Panels:
    repeat: {along: Wall, count: 14, offset: 84}
    Transform: {position: [0, 3, 0], rotation: [-50, 0, 0]}
    Mesh: {size: [26, 9, 0.4], color: "#3f7bff", accent: "#c4ecff", pattern: panels, pattern_size: 3, glow: 0.7, shadow: false}
  Beanstalks:
    repeat: {along: Wall, from: -30, count: 14, offset: [26, 76], spacing: 12, jitter: {scale: [0.7, 1.3]}}
    Mesh: {shape: lathe, points: [[0.25, 0], [0.25, 1.4], [2, 2.4], [0.25, 2.2], [0.25, 3.6], [1.3, 4.4], [0, 5.8]], color: "#7dee5a", glow: 0.6, segments: 5, shadow: false}
  Crystals:
    repeat: {along: Wall, count: 16, offset: [92, 190], spacing: 16, jitter: {yaw: 180, scale: [0.6, 1.6]}}
    Mesh: {shape: extrusion, size: [1, 1, 2.4], points: [[-2, 0], [2.4, 0], [6.4, 5], [6, 7.4], [3.6, 6.4], [1.6, 3.6], [2, 11], [0, 14], [-1.8, 11], [-1.2, 4], [-4, 8.6], [-6, 9], [-6, 6.6]], color: "#ff7ac8", glow: 0.55, shadow: false}
  Monorail:
    children:
      Rail: {Mesh: {shape: lathe, arc: 130, points: [[330, 11], [330, 13], [333, 13], [333, 11], [330, 11]], color: "#7f8cf0", glow: 0.6, segments: 14, shadow: false}, Transform: {rotation: [0, 180, 0]}}
      Piers:
        repeat: {layout: ring, count: 9, radius: 331.5, from: -60, to: 60}
        Mesh: {shape: extrusion, size: [1, 1, 2], points: [[-2.4, 0], [2.4, 0], [0.9, 8], [3, 11], [-3, 11], [-0.9, 8]], color: "#ff8a3c", glow: 0.3, shadow: false}
      Trains:
        Sway: {angle: [0, 16, 0], period: 40}
        children:
          Cars:
            repeat: {layout: ring, count: 4, radius: 331.5, from: -42, to: 42}
            Transform: {position: [0, 15.6, 0]}
            Mesh: {size: [44, 5.4, 5], round: 2, color: "#f7f4ff", accent: "#3fb8ff", pattern: stripes, pattern_size: 7, accent_glow: 1, glow: 0.4, segments: 4, shadow: false}
  Farmers:
    groups: [fans]
    repeat: {along: Wall, count: 5, offset: 77}
    Crowd: {columns: 5, step: [8, 0, 0], height: 2.8, fill: 0.6, colors: ["#7dee5a", "#57d8ff", "#ff7ac8", "#b58cff", "#fff27a"]}
