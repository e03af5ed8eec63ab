# A grinning jack-o'-lantern, 1 m wide.
entities:
  Shell:
    Transform: {position: [0, 0.37, 0]}
    Mesh: {shape: sphere, size: [1, 0.78, 0.9], color: "#ff7f24", accent: "#b8440f", pattern: planks, pattern_size: 1.047, glow: 0.55}
  Stalk:
    Mesh: {shape: tube, size: 0.15, taper: 0.5, path: [[0, 0.7, 0], [0.02, 0.86, 0], [0.12, 0.94, 0]], color: "#5f9e45", segments: 8}
  Eyes:
    repeat: {layout: row, count: 2, step: [0.32, 0, 0]}
    Transform: {position: [-0.16, 0.44, 0.35], rotation: [-15, 0, 0]}
    Mesh: &cut {shape: extrusion, size: [1, 1, 0.17], points: [[-0.09, -0.02], [0.09, -0.02], [0, 0.14]], color: "#fff08a", glow: 1.3}
  Grin:
    Transform: {position: [0, 0.3, 0.37]}
    Mesh:
      <<: *cut
      points: [[-0.27, 0.06], [-0.17, -0.08], [0, -0.13], [0.17, -0.08], [0.27, 0.06], [0.13, 0.01], [0.08, -0.04], [0, 0.01],
               [-0.08, -0.04], [-0.13, 0.01]]
