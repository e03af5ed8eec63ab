# A buoy, 22 m high, that rocks on the water. Its ball is a target.
entities:
  Buoy:
    Sway: {angle: [4, 0, 5], period: 4}
    children:
      Float: {Mesh: {shape: lathe, points: [[6, 0], [6.5, 2.5], [3.6, 3.5], [1.2, 13], [0, 13]], color: "#e8503f", accent: "#fffdf4", pattern: bands, pattern_size: 6, segments: 10}, Collider: {surface: metal}}
      Ball:
        Transform: {position: [0, 17, 0]}
        Mesh: {shape: sphere, size: 10, color: "#ff8a3c", shine: 0.6, glow: 0.3}
        Collider: {}
        Target: {label: BUOY, coins: &pays 5}
        children:
          Prize: {instance: props/prize.yaml, params: {coins: *pays}, Transform: {position: [0, 0, 5.3]}}
