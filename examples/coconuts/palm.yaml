entities:
  Trunk: {Mesh: {shape: tube, size: 0.45, taper: 0.6, path: [[0, 0, 0], [0.2, 1.6, 0], [0.7, 3.2, 0], [1.3, 4.4, 0]], color: "#b98a55", pattern: bands, pattern_size: 0.6}, Collider: {}}
  Crown:
    Transform: {position: [1.3, 4.3, 0]}
    children:
      Leaves: {repeat: {layout: ring, count: 7, radius: 0.9}, Transform: {rotation: [-22, 0, 0]}, Mesh: {shape: sphere, size: [0.8, 0.16, 2.4], color: "#3fae55", flutter: 0.06}}
