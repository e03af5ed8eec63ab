# A leaning palm, 17 m high.
params: {fronds: "#3fa855"}

entities:
  Trunk:
    Mesh:
      shape: tube
      size: 1.5
      taper: 0.5
      path: [[0, -0.5, 0], [1.4, 5, 0], [2, 10, 0], [1.6, 15, 0]]
      color: "#b07a4f"
      pattern: bands
      pattern_size: 1.6
      segments: 10
    Collider: {shape: cylinder, size: [1.6, 15, 1.6], offset: [1.5, 7.5, 0]}
  Canopy:
    Collider: {shape: sphere, size: 6, offset: [1.6, 14.6, 0], surface: leaves}
  Crown:
    repeat: {layout: ring, count: 7, radius: 0, centre: [1.6, 15, 0], jitter: {yaw: 12, scale: [0.85, 1.15]}}
    Transform: {rotation: [35, 0, 8]}
    Mesh:
      shape: extrusion
      size: [1, 1, 0.15]
      points: [[0, -0.2], [2.8, 0.3], [5.2, -0.6], [7.4, -3], [6.6, 0.2], [4.6, 2], [2, 1.9]]
      color: $fronds
      flutter: 0.2
