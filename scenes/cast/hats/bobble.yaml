params: {color: "#e8503f"}
entities:
  Wool:
    Transform: {position: [0, 0.36, 0]}
    Mesh: {shape: dome, size: [0.6, 0.34, 0.6], color: $color, accent: "#ffffff", pattern: bands, pattern_size: 0.16, outline: 1.6, segments: 20}
  Cuff:
    Transform: {position: [0, 0.21, 0]}
    Mesh: {shape: torus, size: [0.68, 0.12, 0.68], outline: 1.6, segments: 14}
  Bobble:
    Transform: {position: [0, 0.59, 0]}
    Mesh: {shape: rock, size: 0.2, outline: 1.6, segments: 10}
