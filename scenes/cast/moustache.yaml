params: {color: "#f4f0e6"}
Transform: {position: [0, -0.125, 0.33]}
entities:
  Left:
    Transform: {position: [0.09, 0, 0], rotation: [0, 15, -18]}
    Mesh: &half {shape: sphere, size: [0.21, 0.08, 0.07], color: $color, outline: 1, segments: 10}
  Right:
    Transform: {position: [-0.09, 0, 0], rotation: [0, -15, 18]}
    Mesh: *half
