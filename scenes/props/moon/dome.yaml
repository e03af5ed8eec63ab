# A dome to live in, 40 m wide and 25 m high, with a ring of lit windows and an airlock.
params: {glass: "#39c6c0"}

entities:
  Drum:
    Transform: {position: [0, 4, 0]}
    Mesh: {shape: cylinder, size: [41, 8, 41], color: "#e9ecfa", segments: 16}
    Collider: {surface: metal}
  Windows:
    Transform: {position: [0, 5.4, 0]}
    Mesh: {shape: lathe, points: [[20.7, -1], [20.7, 1]], color: "#ffd45c", accent: "#39405c", pattern: stripes, pattern_size: 4, glow: 1, segments: 16}
  Glass:
    Transform: {position: [0, 16.5, 0]}
    Mesh: {shape: dome, size: [38, 17, 38], color: $glass, accent: "#ffffff", pattern: panels, pattern_size: 4, glow: 0.5, shine: 0.8, segments: 16}
    Collider: {shape: sphere, size: 38, offset: [0, -10.3, 0], surface: glass}
  Aerial:
    Transform: {position: [0, 24, 0]}
    Mesh: {shape: lathe, points: [[3.4, 0], [2.6, 1.8], [0.3, 2.2], [0.3, 6], [1, 7], [0, 8]], color: "#ff8a3c", segments: 8}
  Airlock:
    Transform: {position: [0, 2, 21], rotation: [90, 0, 0]}
    Mesh: {shape: cylinder, size: [9, 7, 9], color: "#ff8a3c", segments: 10}
