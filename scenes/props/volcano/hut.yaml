# A thatched snack bar on stilts, 16 m high.
entities:
  Stilts: {repeat: {layout: ring, count: 4, radius: 5, from: 45}, Transform: {position: [0, 3, 0]}, Mesh: {size: [0.8, 6, 0.8], color: "#7d4a2f"}}
  Room: {Transform: {position: [0, 8.5, 0]}, Mesh: {shape: cylinder, size: [12, 5.4, 12], color: "#b07a4f", pattern: planks, pattern_size: 4, segments: 10}, Collider: {}}
  Hatch: {Mesh: {shape: lathe, arc: 100, points: [[6.2, 8.4], [6.2, 10.4]], color: "#ffc04d", glow: 1.1}}
  Thatch: {Mesh: {shape: lathe, points: [[0, 11], [8.8, 10.6], [4.4, 14], [0.7, 17], [1.2, 18]], color: "#f0c060", pattern: planks, pattern_size: 4, segments: 10}, Collider: {shape: cone, size: [17, 7, 17], offset: [0, 14.1, 0], surface: soft}}
  Board:
    Transform: {position: [0, 7, 6.3]}
    Mesh: {size: [11, 2.4, 0.4], color: "#3d2845"}
    children:
      Words: {Transform: {position: [0, 0, 0.22]}, Sign: {text: BAKED BEANS, height: 1.6, width: 10, color: "#ffd23c", glow: 1}}
