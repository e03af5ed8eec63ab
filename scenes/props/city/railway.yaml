# 420 m of elevated line along x, 11 m up, and the train that passes along it.
entities:
  Deck: {Transform: {position: [0, 10, 0]}, Mesh: {size: [420, 2.2, 6], color: "#2f6f5f", accent: "#245548", pattern: stripes, pattern_size: 5}}
  Piers:
    repeat: {layout: row, count: 21, step: [20, 0, 0]}
    Transform: {position: [-200, 0, 0]}
    Mesh: {shape: extrusion, size: [1, 1, 4], points: [[-0.8, 0], [0.8, 0], [0.8, 6], [4, 9], [-4, 9], [-0.8, 6]], color: "#2f6f5f"}
  Train:
    Travel: {path: [[-185, 11, 0], [185, 11, 0]], speed: 17, wait: 1, phase: 0.36, turn: false}
    children:
      Cars:
        repeat: {layout: row, count: 3, step: [16, 0, 0]}
        Transform: {position: [-16, 2.9, 0]}
        Mesh: {size: [15.2, 5.4, 4.6], round: 1, segments: 8, color: "#dfe6f0", shine: 0.6}
        children:
          Windows: {Transform: {position: [0, 0.7, 0]}, Mesh: {size: [13, 1.8, 4.8], color: "#27407a", accent: "#dfe6f0", pattern: panels, pattern_size: 2.6}}
          Stripe: {Transform: {position: [0, -1.1, 0]}, Mesh: {size: [15, 0.8, 4.8], color: "#e8503f"}}
  Sheds:
    repeat: {layout: row, count: 2, step: [380, 0, 0]}
    Transform: {position: [-190, 11, 0]}
    Mesh: {size: [62, 22, 14], color: "#a5604d", accent: "#ffeec4", pattern: windows, pattern_size: 20}
