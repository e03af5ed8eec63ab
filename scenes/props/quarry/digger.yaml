# An excavator, 14 m high, digging toward +x.
entities:
  Tracks: {Transform: {position: [0, 1.2, 0]}, Mesh: {size: [10, 2.4, 6.5], round: 1.1, segments: 8, color: "#2a2838"}, Collider: {shape: box, surface: metal}}
  House: {Transform: {position: [-0.8, 4.2, 0]}, Mesh: {size: [8.6, 3.4, 6], color: "#e8503f"}, Collider: {surface: metal}}
  Cab: {Transform: {position: [1, 7.2, 1]}, Mesh: {size: [3.8, 3, 3.6], color: "#e8503f"}, Collider: {surface: metal}}
  Glass: {Transform: {position: [1.3, 7.3, 1.2]}, Mesh: {size: [3.4, 1.9, 3.4], color: "#8fd0f0", glow: 0.4}}
  Boom:
    Transform: {position: [3, 5, -1.5]}
    Sway: {angle: [0, 0, 11], period: 6}
    Mesh: {shape: tube, size: 1.8, taper: 0.6, path: [[0, 0, 0], [4, 7, 0], [8, 9, 0], [12, 3, 0]], color: "#e8503f", segments: 5}
    children:
      Bucket: {Transform: {position: [11.6, 2, 0]}, Mesh: {shape: extrusion, size: [1, 1, 3], points: [[0, 1.6], [2, 0.6], [1.6, -1.4], [-2.4, -2]], color: "#39405c"}}
