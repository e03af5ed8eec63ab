params: {color: "#c9d6ee"}
entities:
  Top:
    Transform: {position: [0, 0.37, -0.03]}
    Mesh: {shape: rock, size: [0.55, 0.36, 0.55], color: $color, outline: 1.4, segments: 10}
  Puffs:
    Spin: {speed: [0, 50, 0]}
    children:
      Ring:
        repeat: {layout: ring, count: 6, radius: 0.27, jitter: {scale: [0.85, 1.15]}}
        Transform: {position: [0, 0.3, 0]}
        Mesh: {shape: sphere, size: [0.3, 0.24, 0.3], color: $color, outline: 1.4, segments: 10}
  Bolt:
    Transform: {position: [0, 0.42, 0.4]}
    Mesh: {shape: extrusion, size: [0.1, 0.1, 0.04], points: [[0.6, 2], [-0.9, -0.2], [-0.1, -0.2], [-0.6, -2], [0.9, 0.4], [0.1, 0.4]], color: "#ffd447", glow: 1.1}
