# A sailing boat, 16 m long and 20 m high, that rocks on the water.
params: {color: "#e8503f"}
entities:
  Boat:
    Sway: {angle: [4, 3, 2], offset: [0, 0.2, 0], period: 5}
    children:
      Hull: {Mesh: {shape: extrusion, size: [1, 1, 4.5], points: [[-7, 0], [5, 0], [8.5, 2.6], [-7.5, 2.6]], color: $color}}
      Mast: {Transform: {position: [1, 11, 0]}, Mesh: {shape: cylinder, size: [0.5, 18, 0.5], color: "#7b5a3c", segments: 6}}
      Sail: {Mesh: &sail {shape: extrusion, size: [1, 1, 0.2], points: [[0.6, 4], [0.6, 19.5], [-7.5, 4]], color: "#fffdf4", glow: 0.5}}
      Jib: {Mesh: {<<: *sail, points: [[1.5, 3.5], [8, 3.5], [1.5, 17]], color: "#ffd447"}}
