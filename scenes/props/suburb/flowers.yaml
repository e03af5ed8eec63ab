# A tuft of grass with three flowers, 25 cm high.
params: {petals: "#ffd447", grass: "#3f9a3c"}

entities:
  Tuft:
    Mesh:
      shape: extrusion
      size: [0.03, 0.03, 0.01]
      points: [[-2, 0], [-5, 4], [-1.4, 1.6], [-2, 7], [0, 2], [1.6, 6.4], [1.5, 1.6], [5, 4.4], [2, 0]]
      color: $grass
      flutter: 0.015
  Blooms:
    repeat: {layout: row, count: 3, step: [0.1, 0, 0], jitter: {position: [0.01, 0.04, 0]}}
    Transform: {position: [-0.1, 0.17, 0.02]}
    Mesh: {shape: sphere, size: 0.07, color: $petals, segments: 6}
