# A pine with snow on each tier, 14 m high.
params: {needles: "#1f6b62"}

Mesh: {shape: lathe, points: [[0.6, 0], [0.6, 1.4], [4.6, 1.2], [2, 5.6], [3.5, 5.2], [1.2, 9.4], [2.4, 9], [0, 13.8]], color: $needles, segments: 7}
Collider: {shape: cone, size: [8, 13.8, 8], offset: [0, 6.9, 0], surface: leaves}
entities:
  Snow:
    Mesh: {shape: lathe, points: [[3.7, 3.1], [2, 5.7], [1, 5.8], [2.75, 7], [1.2, 9.5], [0.6, 9.6], [1.75, 10.7], [0, 14.1]], color: "#f4f8ff", segments: 7, shadow: false}
