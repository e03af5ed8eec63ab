# A tower crane, 26 m high, that swings a block of stone to and fro.
entities:
  Mast: {Transform: {position: [0, 11, 0]}, Mesh: &steel {size: [2.2, 22, 2.2], color: "#ffc42e", accent: "#c98a1c", pattern: checks, pattern_size: 2.2}, Collider: {surface: metal}}
  Jib:
    Transform: {position: [0, 22, 0]}
    Sway: {angle: [0, 28, 0], period: 16}
    children:
      Arm: {Transform: {position: [9, 0.8, 0]}, Mesh: {<<: *steel, size: [36, 1.6, 1.6]}, Collider: {surface: metal}}
      Stay: {Mesh: {shape: tube, size: 0.4, path: [[-8, 1.6, 0], [0, 6, 0], [20, 1.6, 0]], color: "#39405c", segments: 4}}
      Peak: {Transform: {position: [0, 3.6, 0]}, Mesh: {shape: cone, size: [2.4, 5, 2.4], color: "#ffc42e", segments: 4}}
      Weight: {Transform: {position: [-7.5, -1.2, 0]}, Mesh: {size: [3.6, 3, 2.6], color: "#7d8496"}}
      Cab: {Transform: {position: [2.4, -1.4, 0.6]}, Mesh: {size: [3, 2.8, 2.6], color: "#e8503f"}}
      Load:
        Transform: {position: [22, 0, 0]}
        Sway: {angle: [0, 0, 5], period: 5}
        children:
          Cable: {Transform: {position: [0, -3.5, 0]}, Mesh: {size: [0.3, 7, 0.3], color: "#39405c"}}
          Block: {Transform: {position: [0, -8.5, 0]}, Mesh: {size: [6, 3.6, 4], color: "#f0dcb8", pattern: speckle, pattern_size: 6}, Collider: {surface: stone}}
