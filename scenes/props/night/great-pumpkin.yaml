# A jack-o'-lantern 24 m wide. It is a target, and smashes down to its candle.
entities:
  Whole:
    Target: {label: GREAT PUMPKIN, coins: &pays 3, remains: Smashed}
    children:
      Pumpkin: {instance: pumpkin.yaml, Transform: {scale: 24}, overrides: {Shell: {Collider: {shape: mesh, surface: soft}}}}
      Prize: {instance: props/prize.yaml, params: {coins: *pays}, Transform: {position: [-11, 14.5, 5], scale: 0.95}}
  Smashed:
    visible: false
    Mesh: {shape: lathe, points: [[5, 0], [9.6, 2.4], [11.4, 6.4], [10, 6], [8, 3], [0, 2]], color: "#ff7f24", accent: "#b8440f", pattern: planks, pattern_size: 8, glow: 0.55, faceted: true, segments: 9}
    children:
      Candle: {Transform: {position: [0, 6, 0]}, Mesh: {shape: cylinder, size: [3, 9, 3], color: "#fff3d0", glow: 0.7, segments: 8}}
      Flame:
        Transform: {position: [0, 10.6, 0]}
        Mesh: {shape: lathe, points: [[0.3, 0], [1, 1], [0, 3.6]], color: "#ffd23c", glow: 1.5, flutter: 0.5, segments: 6}
        Light: {color: "#d9861f", range: 0, halo: 7}
  Pulp:
    Transform: {position: [0, 10, 0]}
    Emitter: {count: 60, area: [18, 12, 14], speed: 18, drag: 0.6, life: 2, size: 2, colors: ["#ff7f24", "#ffb03c", "#fff08a"]}

connections:
  - {signal: target_hit, target: Pulp, action: burst, with: {times: 2, every: 0.15}}
  - {signal: target_hit, target: Pulp, action: sound, with: {name: splat, pitch: 0.45, volume: 1.4, reach: 300}}
