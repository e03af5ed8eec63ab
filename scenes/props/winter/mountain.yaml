# A snow-capped peak, 100 m high and 260 m wide.
params: {rock: "#6a74b8"}

Mesh: {shape: lathe, points: [[130, 0], [76, 30], [44, 58], [0, 97]], color: $rock, faceted: true, segments: 7, shadow: false}
entities:
  Cap:
    Transform: {rotation: [0, 25.7, 0]}
    Mesh: {shape: lathe, points: [[58, 42], [38, 66], [0, 100]], color: "#fff0f6", faceted: true, segments: 7, shadow: false}
