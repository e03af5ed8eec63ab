# A stalk of corn, 6 m high, that nods in the breeze.
entities:
  Leaves:
    Mesh:
      shape: extrusion
      size: [1, 1, 0.2]
      points: [[-0.2, 0], [0.2, 0], [0.3, 1.8], [2, 3.3], [0.3, 2.8], [0.3, 3.7], [1.5, 5.2], [0.2, 4.6], [0, 6.2], [-0.2, 4.2], [-1.7, 4.7], [-0.3, 3.2], [-0.3, 2.3], [-2, 2.7], [-0.3, 1.3]]
      color: "#6fae3c"
      flutter: 0.35
  Cob: {Transform: {position: [0.55, 4.2, 0.3], rotation: [0, 0, -22]}, Mesh: {shape: sphere, size: [0.65, 1.7, 0.65], color: "#ffd447", glow: 0.3, segments: 4}}
