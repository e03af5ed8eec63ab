# A flying saucer, 20 m across, with a green bean at the controls.
Mesh: {shape: lathe, points: [[0, -2.6], [5, -2], [10, 0], [9.6, 0.7], [5, 2.2], [0, 2.4]], color: "#b58cff", shine: 0.7, segments: 16, shadow: false}
entities:
  Lamps:
    Mesh: {shape: torus, size: [20.6, 1.1, 20.6], color: "#fff27a", accent: "#5a3fa8", pattern: stripes, pattern_size: 4.05, glow: 1.2, shadow: false}
  Pilot:
    Transform: {position: [0, 3.8, 0]}
    Mesh: {shape: capsule, size: [3.8, 5.4, 3.4], color: "#7dee5a", glow: 0.5, segments: 10, shadow: false}
    children:
      Eyes:
        repeat: {layout: row, count: 2, step: [1.5, 0, 0]}
        Transform: {position: [-0.75, 0.9, 1.5]}
        Mesh: {shape: sphere, size: [0.9, 1.3, 0.5], color: "#15123a", segments: 6, shadow: false}
  Canopy:
    Transform: {position: [0, 5, 0]}
    Mesh: {shape: dome, size: [9.6, 6, 9.6], color: "#9fe8ff", glow: 1, opacity: 0.3}
