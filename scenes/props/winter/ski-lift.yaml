# A cable car that climbs 36 m over 120 m, toward +x. The pylons reach down into any slope below.
entities:
  Cable: {Mesh: {shape: tube, size: 0.4, path: [[0, 12, 0], [120, 48, 0]], color: &steel "#2f3560", segments: 8}}
  Pylons:
    repeat: {layout: row, count: 2, step: [40, 12, 0]}
    Transform: {position: [40, 24, -2.5]}
    Mesh: {shape: extrusion, size: 1, points: [[-1.6, -36], [1.6, -36], [0.5, -1], [3, 0], [3, 1], [-3, 1], [-3, 0], [-0.5, -1]], color: *steel}
  Stations:
    repeat: {layout: row, count: 2, step: [120, 36, 0]}
    Mesh: {shape: extrusion, size: [1, 1, 10], points: [[-6, -12], [6, -12], [6, 12], [0, 17], [-6, 12]], color: "#c2703f", pattern: siding, pattern_size: 5}
    children:
      Roof: {Mesh: {shape: extrusion, size: [1, 1, 12], points: [[-8, 10], [0, 16.6], [8, 10], [8, 12], [0, 19], [-8, 12]], color: "#f4f8ff"}}
  # The cars move up by one gap and start again, which looks like an endless chain.
  Chain:
    Travel: {path: [[0, 0, 0], [24, 7.2, 0]], speed: 3, turn: false}
    children:
      Cars:
        repeat: {layout: row, count: 5, step: [24, 7.2, 0]}
        Transform: {position: [0, 6.4, 0]}
        Mesh: {shape: lathe, points: [[0, -2.4], [2.2, -2.4], [2.9, -0.6], [2.7, 1.8], [0.25, 2.8], [0.25, 5.6]], color: "#e8404f", shine: 0.5, segments: 8}
        children:
          Glass: {Mesh: {shape: lathe, points: [[2.95, -0.2], [2.82, 1.4]], color: "#ffe08a", glow: 1.1, segments: 8}}
