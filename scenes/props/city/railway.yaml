# 420 m of elevated line along x, 11 m up, and the train that passes along it, which is a target.
entities:
  Deck: {Transform: {position: [0, 10, 0]}, Mesh: {size: [420, 2.2, 6], color: "#2f6f5f", accent: "#245548", pattern: stripes, pattern_size: 5}, Collider: {surface: metal}}
  Piers:
    repeat: {layout: row, count: 21, step: [20, 0, 0]}
    Transform: {position: [-200, 0, 0]}
    Mesh: {shape: extrusion, size: [1, 1, 4], points: [[-0.8, 0], [0.8, 0], [0.8, 6], [4, 9], [-4, 9], [-0.8, 6]], color: "#2f6f5f"}
    Collider: {shape: box, size: [1.6, 9, 4], offset: [0, 4.5, 0], surface: metal}
  Train:
    Travel: {path: [[-185, 11, 0], [185, 11, 0]], speed: 17, wait: 1, phase: 0.36, turn: false}
    Target: {label: TRAIN, coins: &pays 8, vanishes: false}
    children:
      Prize: {instance: props/prize.yaml, params: {coins: *pays}, Transform: {position: [0, 9.4, 0], scale: 1}}
      Steam:
        Transform: {position: [0, 6, 0]}
        Emitter: {count: 16, area: [44, 1, 3], speed: 12, spread: 30, force: [0, 1, 0], life: 2, size: 3, growth: 2.4, opacity: 0.8}
      Cars:
        repeat: {layout: row, count: 3, step: [16, 0, 0]}
        Transform: {position: [-16, 2.9, 0]}
        Mesh: {size: [15.2, 5.4, 4.6], round: 1, segments: 8, color: "#dfe6f0", shine: 0.6}
        Collider: {shape: box, surface: metal}
        children:
          Windows: {Transform: {position: [0, 0.7, 0]}, Mesh: {size: [13, 1.8, 4.8], color: "#27407a", accent: "#dfe6f0", pattern: panels, pattern_size: 2.6}}
          Stripe: {Transform: {position: [0, -1.1, 0]}, Mesh: {size: [15, 0.8, 4.8], color: "#e8503f"}}
  Sheds:
    repeat: {layout: row, count: 2, step: [380, 0, 0]}
    Transform: {position: [-190, 11, 0]}
    Mesh: {size: [62, 22, 14], color: "#a5604d", accent: "#ffeec4", pattern: windows, pattern_size: 20}
    Collider: {surface: stone}

connections:
  - {signal: target_hit, target: Train/Cars, action: hop, with: {height: 2, times: 3, seconds: 1.2}}
  - {signal: target_hit, target: Train/Steam, action: burst, with: {times: 3, every: 0.3}}
  - {signal: target_hit, target: Train, action: sound, with: {name: horn, reach: 300}}
