# A bamboo torch, 1 m high.
params: {halo: 0.4, flicker: 0.035}

Mesh: {shape: lathe, points: [[0.025, 0], [0.025, 0.62], [0.085, 0.8], [0, 0.8]], color: "#d9a55c", accent: "#7d4a2f", pattern: bands, pattern_size: 0.12, segments: 6}
entities:
  Flame:
    Transform: {position: [0, 0.8, 0]}
    Mesh: &flame {shape: lathe, points: [[0.04, 0], [0.08, 0.06], [0.05, 0.14], [0, 0.26]], color: "#ff7a1f", glow: 1.4, flutter: $flicker, segments: 7, shadow: false}
    Light: {color: "#d9661f", range: 0, halo: $halo}
  Core: {Transform: {position: [0, 0.8, 0.045], scale: 0.6}, Mesh: {<<: *flame, color: "#ffe45c"}}
