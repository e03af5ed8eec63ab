params: {color: "#ff6fd0"}
entities:
  Feelers:
    repeat: {layout: ring, count: 2, radius: 0.14, from: -90, to: 90}
    Transform: {position: [0, 0.26, 0]}
    Sway: {angle: [8, 0, 10], period: 1.1}
    Mesh: {shape: tube, size: 0.04, path: [[0, 0, 0], [0, 0.2, -0.03], [0, 0.36, -0.13]], color: "#4fc47a", outline: 1.2, segments: 10}
    children:
      Bulb:
        Transform: {position: [0, 0.4, -0.15]}
        Mesh: {shape: sphere, size: 0.14, color: $color, glow: 1.3, segments: 10}
