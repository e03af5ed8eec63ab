# A child's red wagon, 90 cm long, with a spare bat in it.
entities:
  Tray: {Transform: {position: [0, 0.26, 0]}, Mesh: {size: [0.85, 0.17, 0.45], round: 0.04, color: "#e8402f", shine: 0.5}}
  Inside: {Transform: {position: [0, 0.348, 0]}, Mesh: {shape: plane, size: [0.75, 1, 0.35], color: "#8f241c"}}
  Wheels:
    repeat: {layout: grid, count: [2, 1, 2], step: [0.54, 0, 0.5]}
    Transform: {position: [-0.27, 0.11, -0.25], rotation: [90, 0, 0]}
    Mesh: {shape: cylinder, size: [0.22, 0.05, 0.22], color: "#33384a", segments: 12}
    children:
      Hub: {Mesh: {shape: cylinder, size: [0.12, 0.07, 0.12], color: "#fff6e4", segments: 8}}
  Handle: {Mesh: {shape: tube, size: 0.03, path: [[-0.4, 0.2, 0], [-0.52, 0.24, 0], [-0.62, 0.65, 0]], color: "#33384a"}}
  Bat: {Mesh: {shape: tube, size: 0.09, taper: 0.4, path: [[-0.25, 0.36, 0.05], [0.5, 0.56, -0.1]], color: "#f0cf94"}}
