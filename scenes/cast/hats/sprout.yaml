params: {color: "#4fa83d"}
entities:
  Leaves:
    repeat: {layout: ring, count: 5, radius: 0.17}
    Transform: {position: [0, 0.29, 0], rotation: [-32, 0, 0]}
    Mesh: {shape: sphere, size: [0.2, 0.06, 0.36], color: $color, outline: 1.2, segments: 10}
  Stalk:
    Sway: {angle: [0, 0, 3], period: 1.5}
    Mesh: {shape: tube, size: 0.09, taper: 0.4, path: [[0, 0.3, 0], [0, 0.46, 0], [0.05, 0.58, 0], [0.15, 0.63, 0], [0.23, 0.57, 0], [0.2, 0.49, 0]], color: $color, outline: 1.2, segments: 14}
