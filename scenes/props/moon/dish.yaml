# A radio dish, 38 m high, that sweeps the sky. Its bowl is a target, and rings.
entities:
  Tower: {Mesh: {shape: lathe, points: [[8, 0], [7, 5], [3, 9], [2, 22], [0, 23]], color: "#c9d2e3", accent: "#ff8a3c", pattern: bands, pattern_size: 9, segments: 8}, Collider: {shape: cone, size: [13, 30, 13], offset: [0, 11, 0], surface: metal}}
  Bowl:
    Transform: {position: [0, 23, 0], rotation: [55, -10, 0]}
    Sway: {angle: [6, 24, 0], period: 16}
    Mesh:
      shape: lathe
      points: [[0, 0], [7, 1.2], [12, 3.8], [15, 7], [14.2, 7.2], [11, 4.4], [6, 2.2], [0, 1.4]]
      color: "#f7f4ff"
      accent: "#8f9ad1"
      pattern: panels
      pattern_size: 7.854
      segments: 18
    Collider: {shape: cylinder, size: [27, 3, 27], offset: [0, 3.4, 0], surface: bell}
    Target: {label: DISH, coins: &pays 5, vanishes: false}
    children:
      Feed: {Mesh: {shape: tube, size: 0.7, path: [[-11, 4.4, 0], [0, 14, 0], [11, 4.4, 0]], color: "#555a8c", segments: 8}}
      Prize: {instance: props/prize.yaml, params: {coins: *pays}, Transform: {position: [0, 14, 0], rotation: [-65, 0, 0], scale: 1.4}}
      Signal: {Transform: {position: [0, 14, 0]}, Emitter: {style: spark, count: 40, speed: 60, scatter: 0, spread: 25, force: [0, 0, 0], life: 1.2, size: 1.3, colors: ["#ff4a5e", "#8ff3ff"]}}

connections:
  - {signal: target_hit, target: Bowl, action: whirl, with: {by: [0, 1080, 0], seconds: 3}}
  - {signal: target_hit, target: Bowl/Signal, action: burst, with: {times: 8, every: 0.3}}
  - {signal: target_hit, target: Bowl, action: sound, with: {name: hit-bell, pitch: 1.5, delay: 0.3, reach: 300}}
