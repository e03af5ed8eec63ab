params: {color: "#f0cf74"}
entities:
  Brim:
    Transform: {position: [0, 0.23, 0], rotation: [-9, 0, 0]}
    Mesh: {shape: sphere, size: [1.1, 0.07, 1.05], color: $color, outline: 1.6, segments: 22}
    children:
      Crown:
        Transform: {position: [0, 0.13, 0]}
        Mesh: {shape: cylinder, size: [0.54, 0.26, 0.54], taper: 0.85, round: 0.05, color: $color, outline: 1.6, segments: 20}
      Band:
        Transform: {position: [0, 0.07, 0]}
        Mesh: {shape: cylinder, size: [0.55, 0.07, 0.55], color: "#d9483a", segments: 20}
