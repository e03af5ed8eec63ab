# A satellite, 36 m across, that is a target. It loses its panels.
entities:
  Body: {Mesh: {size: 7, round: 1, color: "#ffc93c", shine: 0.9, glow: 0.3, segments: 8}, Collider: {shape: box, surface: metal}}
  Aerial: {Mesh: {shape: lathe, points: [[0.3, 3.5], [0.3, 5], [3, 7], [0.2, 6], [0.2, 9], [0, 9]], color: "#f7f4ff", segments: 8}}
  Panels:
    Target: {label: SATELLITE, coins: &pays 8, remains: Stubs, reaction: {piece_shape: block}}
    Collider: {shape: box, size: [36, 10, 1], surface: glass}
    children:
      Core: {Collider: {shape: box, size: 7.2, surface: glass}}
      Wings:
        repeat: {layout: row, count: 2, step: [22.6, 0, 0]}
        Transform: {position: [-11.3, 0, 0]}
        Mesh: &cells {size: [13.4, 10, 0.5], color: "#3f7bff", accent: "#c4ecff", pattern: panels, pattern_size: 3.3, glow: 0.7}
      Prize: {instance: props/prize.yaml, params: {coins: *pays}, Transform: {position: [0, -8.6, 1], scale: 1.8}}
  Stubs: {visible: false, Mesh: {<<: *cells, size: [14, 2, 0.5], glow: 0}}
  Static:
    Emitter: {style: spark, count: 30, area: 6, speed: 34, force: [0, 0, 0], drag: 2, life: 0.7, size: 1, colors: ["#8ff3ff", "#ffffff"]}

connections:
  - {signal: target_hit, target: ., action: whirl, with: {by: [0, 0, 720], seconds: 3}}
  - {signal: target_hit, target: Static, action: burst, with: {times: 6, every: 0.3}}
  - {signal: target_hit, target: Static, action: sound, with: {name: zap, pitch: 1.9, reach: 300}}
