# A friendly ghost, 6 m from head to tail, with its arms up.
params: {color: "#c4fff0"}

Mesh: &sheet {shape: sphere, size: [3.6, 3.9, 3.2], color: $color, glow: 0.8, shadow: false}
entities:
  Tail:
    Mesh: {<<: *sheet, shape: tube, size: 3.5, taper: 0.03, segments: 16, path: [[0, 0, 0], [0, -1.4, 0], [0.5, -2.7, 0], [1.6, -3.5, 0], [3, -3.3, 0]]}
  Arms:
    Mesh: {<<: *sheet, shape: tube, size: 0.85, path: [[-2.7, 0.4, 0.4], [-1.8, -0.7, 0.3], [1.8, -0.7, 0.3], [2.7, 0.4, 0.4]]}
  Eyes:
    repeat: {layout: row, count: 2, step: [1.2, 0, 0]}
    Transform: {position: [-0.6, 0.45, 1.45]}
    Mesh: &ink {shape: sphere, size: [0.5, 0.8, 0.3], color: "#241b45", segments: 8, shadow: false}
  Smile:
    Transform: {position: [0, -0.55, 1.6], rotation: [0, 0, 180]}
    Mesh: {<<: *ink, shape: dome, size: [1, 0.6, 0.4]}
