# The Golden Bean, 1.2 m high. The origin is the middle of its foot.
entities:
  Foot:
    Transform: {position: [0, 0.07, 0]}
    Mesh: {shape: cylinder, size: [0.46, 0.14, 0.46], round: 0.03, color: "#b8303a", shine: 0.5, outline: 1.6, segments: 20}
  Cup:
    Mesh: &gold
      shape: lathe
      points: [[0, 0.14], [0.17, 0.14], [0.15, 0.19], [0.06, 0.24], [0.05, 0.33], [0.1, 0.37], [0.06, 0.41], [0.2, 0.48],
               [0.31, 0.62], [0.35, 0.84], [0.39, 0.87], [0.39, 0.91], [0.32, 0.91], [0, 0.8]]
      color: "#ffc62e"
      shine: 1
      glow: 0.35
      outline: 1.6
      segments: 24
  Handles:
    repeat: {layout: row, count: 2, step: [0.76, 0, 0]}
    Transform: {position: [-0.38, 0.68, 0], rotation: [90, 0, 0]}
    Mesh: {<<: *gold, shape: torus, points: [], size: [0.34, 0.065, 0.38], segments: 16}
  Bean:
    Transform: {position: [0, 0.98, 0], rotation: [0, 0, -12]}
    Mesh: {<<: *gold, shape: capsule, points: [], size: [0.3, 0.5, 0.3], color: "#ffe57a", segments: 16}
  Star:
    Transform: {position: [0, 0.7, 0.32], rotation: [12, 0, 0]}
    Mesh:
      shape: extrusion
      size: [0.13, 0.13, 0.04]
      points: [[0, 1], [-0.26, 0.36], [-0.95, 0.31], [-0.43, -0.14], [-0.59, -0.81], [0, -0.45], [0.59, -0.81], [0.43, -0.14], [0.95, 0.31], [0.26, 0.36]]
      color: "#e8503f"
      glow: 0.4
  Glitter:
    Transform: {position: [0, 0.7, 0]}
    Emitter: {stream: true, style: spark, count: 14, area: [1.1, 1, 0.6], speed: 0.3, force: [0, 0.4, 0], life: 0.9, size: 0.03, colors: ["#fff3b0"]}
