# A crooked mansion, 32 m wide and 29 m high, whose windows flare for a home run.
entities:
  Hall:
    Mesh: &wall
      shape: extrusion
      size: [1, 1, 12]
      points: [[-6, -4], [6, -4], [7.6, 14], [1, 21], [-6.6, 14.6]]
      color: "#8d74c4"
      accent: "#65509e"
      pattern: siding
      pattern_size: 5
    Collider: {}
  HallRoof:
    Mesh: &roof
      shape: extrusion
      size: [1, 1, 14]
      points: [[-9, 13], [-4, 16.4], [1, 20.6], [5, 16], [9.8, 12.6], [9.4, 14.4], [5, 18.6], [1.4, 25], [-3.6, 19], [-8.6, 14.8]]
      color: "#2b6f80"
      accent: "#1c475e"
      pattern: tiles
      pattern_size: 5
    Collider: {surface: stone}
  Wing:
    Transform: {position: [11, 0, -1]}
    Mesh: {<<: *wall, size: [1, 1, 9], points: [[-5, -4], [4.4, -4], [5.6, 8], [-5, 9]]}
    Collider: {}
    children:
      Roof: {Mesh: {<<: *roof, size: [1, 1, 10.6], points: [[-5, 9], [7, 7.6], [4.6, 10], [3.6, 13], [-5, 13.6]]}, Collider: {surface: stone}}
      Chimney: {Mesh: {<<: *wall, size: [1, 1, 2], points: [[0, 12], [1.8, 12], [2, 15], [3.4, 18], [0.8, 18.8], [0.2, 15]]}}
  Turret:
    Transform: {position: [-9, 6, 2], rotation: [0, 0, 5]}
    Mesh: {<<: *wall, shape: cylinder, points: [], size: [6.4, 22, 6.4], taper: 1.2, segments: 10}
    Collider: {shape: cylinder, size: [7, 22, 7]}
    children:
      Hat: {Mesh: {<<: *roof, shape: lathe, size: 1, points: [[0, 10.6], [5.4, 10.6], [3, 13], [1.3, 17], [0, 23]], segments: 10}, Collider: {shape: cone, size: [8, 11, 8], offset: [0, 16.1, 0], surface: stone}}
  Door:
    Transform: {position: [0, 0, 6.1]}
    Mesh: &window
      shape: extrusion
      size: [1.5, 1.4, 0.3]
      points: [[-1, 0], [1, 0], [1.1, 2.4], [0.7, 3.2], [0, 3.6], [-0.7, 3.2], [-1.1, 2.4]]
      color: "#ff8a3c"
      glow: 1.1
  Windows:
    children:
      Hall:
        repeat: {layout: row, count: 3, step: [4.1, 0.25, 0]}
        Transform: {position: [-3.6, 7.6, 6.1], rotation: [0, 0, -3]}
        Mesh: &lit {<<: *window, size: [1.1, 1.1, 0.3], color: "#ffd45c", accent: "#4a2f5e", pattern: panels, pattern_size: 1.9}
      Attic: {Transform: {position: [0.8, 14, 6.1]}, Mesh: {<<: *lit, color: "#a8ff8a"}}
      Wing: {repeat: {layout: row, count: 2, step: [4, -0.2, 0]}, Transform: {position: [9.6, 2.8, 3.6]}, Mesh: *lit}
      Turret:
        repeat: {layout: row, count: 2, step: [-0.6, 6.6, 0.3]}
        Transform: {position: [-8.8, 4, 5.5], rotation: [0, 0, 5]}
        Mesh: *lit

connections:
  - {signal: home_run, target: Windows, action: flash, with: {color: "#8dffb0", times: 6, seconds: 3}}
