# A bare tree with curling branches, 16 m high.
params: {bark: "#35285c"}

Mesh: &limb
  shape: tube
  size: 2.6
  taper: 0.06
  segments: 10
  color: $bark
  path: [[0, -1, 0], [0.5, 3, 0], [-0.6, 6.5, 0], [0.6, 10, 0], [-0.2, 13, 0], [0.8, 15.4, 0], [2.2, 15.8, 0], [2.6, 14.8, 0]]
Collider: {shape: cylinder, size: [1.8, 12, 1.8], offset: [0, 6, 0]}
entities:
  Left:
    Mesh: {<<: *limb, size: 1.4, segments: 8, path: [[-0.3, 5.5, 0], [-3.4, 7.4, 1], [-5, 10.4, 1], [-7.4, 11.4, 1], [-8.4, 10.2, 1], [-7.5, 9.4, 1]]}
  Right:
    Mesh: {<<: *limb, size: 1.3, segments: 8, path: [[0, 7.5, 0], [3.2, 8.4, -1], [5, 11.2, -1], [7.2, 12, -1], [8, 10.8, -1], [7.2, 10.2, -1]]}
  Twig:
    Mesh: {<<: *limb, size: 0.8, segments: 8, path: [[0.4, 10, 0], [-2.2, 11.8, -1], [-2.8, 14, -2], [-4.4, 14.8, -2]]}
