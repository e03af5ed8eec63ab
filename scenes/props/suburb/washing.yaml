# A line of washing, 18 m long and 10 m high.
entities:
  Poles:
    repeat: {layout: row, count: 2, step: [18, 0, 0]}
    Transform: {position: [-9, 5.4, 0]}
    Mesh: {size: [0.4, 10.8, 0.4], color: "#fff6e4"}
  Line: {Mesh: {shape: tube, size: 0.16, path: [[-9, 10.4, 0], [-4, 9.8, 0], [4, 9.8, 0], [9, 10.4, 0]], color: "#fff6e4"}}
  # Each hangs upside down, so that its hem is the end that flutters.
  Shirt:
    Transform: {position: [-6, 10, 0], rotation: [0, 0, 176]}
    Mesh: &cloth
      shape: extrusion
      size: [1, 1, 0.1]
      points: [[-1.3, 0], [1.3, 0], [2.4, 1], [1.8, 1.7], [1.3, 1.3], [1.3, 3.6], [-1.3, 3.6], [-1.3, 1.3], [-1.8, 1.7], [-2.4, 1]]
      color: "#ff5f52"
      accent: "#ffffff"
      pattern: bands
      pattern_size: 1.3
      flutter: 0.6
      glow: 0.3
  Sheet:
    Transform: {position: [-0.4, 9.8, 0], rotation: [0, 0, 180]}
    Mesh: {<<: *cloth, points: [[-2.4, 0], [2.4, 0], [2.4, 4.4], [-2.4, 4.4]], color: "#ffd447", pattern: plaid}
  Shorts:
    Transform: {position: [5.2, 10, 0], rotation: [0, 0, 185]}
    Mesh: {<<: *cloth, points: [[-1.6, 0], [1.6, 0], [2.2, 3], [0.4, 3.2], [0, 1.6], [-0.4, 3.2], [-2.2, 3]], color: "#ffffff", accent: "#ff4f7a", pattern: dots}
