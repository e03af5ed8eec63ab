params: {green: "#2f8f6f"}
Collider: {shape: cylinder, size: [1.2, 4, 1.2], offset: [0, 2, 0]}

entities:
  Trunk:
    Transform: {position: [0, 0.4, 0]}
    Mesh: {shape: cylinder, size: [0.4, 0.8, 0.4], color: "#6b4636"}
  Boughs:
    Mesh:
      shape: lathe
      points: [[0, 0.7], [1.2, 0.7], [0.5, 1.8], [0.9, 1.8], [0.3, 2.8], [0.6, 2.8], [0, 3.9]]
      color: $green
      segments: 7
      faceted: true
