# A snowman in a top hat, 1 m high.
params: {scarf: "#e8404f"}

Mesh:
  shape: lathe
  color: "#f4f8ff"
  glow: 0.25
  segments: 14
  points: [[0.16, 0], [0.24, 0.08], [0.26, 0.17], [0.23, 0.28], [0.15, 0.35], [0.19, 0.41], [0.195, 0.48], [0.16, 0.56], [0.1, 0.6],
           [0.14, 0.65], [0.15, 0.71], [0.13, 0.78], [0, 0.84]]
Collider: {shape: capsule, size: [0.44, 0.72, 0.44], offset: [0, 0.24, 0], surface: soft}
entities:
  Hat:
    Transform: {position: [0.01, 0.8, 0], rotation: [0, 0, -9]}
    Mesh: {shape: lathe, points: [[0, 0], [0.18, 0], [0.18, 0.02], [0.1, 0.025], [0.115, 0.19], [0, 0.19]], color: &coal "#2a2a4d", segments: 10}
  Head: {Collider: {shape: sphere, size: 0.29, offset: [0, 0.7, 0], surface: soft}}
  Scarf:
    Mesh:
      shape: tube
      size: 0.07
      color: $scarf
      segments: 10
      path: [[0, 0.6, 0.125], [-0.11, 0.6, 0.06], [-0.11, 0.6, -0.06], [0, 0.6, -0.12], [0.11, 0.6, -0.06], [0.11, 0.6, 0.07],
             [0.04, 0.59, 0.14], [0.09, 0.5, 0.18], [0.11, 0.4, 0.19]]
  Eyes:
    repeat: {layout: row, count: 2, step: [0.11, 0, 0]}
    Transform: {position: [-0.055, 0.745, 0.125]}
    Mesh: &lump {shape: sphere, size: 0.04, color: *coal, segments: 6}
  Buttons: {repeat: {layout: row, count: 2, step: [0, -0.08, 0]}, Transform: {position: [0, 0.5, 0.185]}, Mesh: *lump}
  Nose: {Mesh: {shape: tube, size: 0.05, taper: 0.1, path: [[0, 0.7, 0.13], [-0.04, 0.69, 0.3]], color: "#ff8a2c", segments: 10}}
  Arms:
    Mesh: {shape: tube, size: 0.028, color: "#6e4230", segments: 8, path: [[-0.42, 0.7, 0], [-0.32, 0.55, 0], [0, 0.42, 0], [0.33, 0.52, 0], [0.43, 0.64, 0]]}
