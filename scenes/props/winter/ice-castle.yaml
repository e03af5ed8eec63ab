# A castle of ice, 21 m wide and 25 m high. It is a target, and shatters to its stumps.
entities:
  Castle:
    Target: {label: ICE CASTLE, coins: &pays 3, remains: Ruin, reaction: {piece_shape: block}}
    Mesh: &ice
      shape: extrusion
      size: [1, 1, 5]
      points: [[-8, 0], [-2, 0], [-2, 5], [0, 7], [2, 5], [2, 0], [8, 0], [8, 13], [-8, 13]]
      color: "#6fd6ff"
      accent: "#e6faff"
      pattern: bricks
      pattern_size: 5
      glow: 0.6
      shine: 0.9
    Collider: {shape: box, size: [21, 15, 5], offset: [0, 7.5, 0], surface: ice}
    children:
      Towers:
        repeat: {layout: row, count: 2, step: [16, 0, 0]}
        Transform: {position: [-8, 0, 0.6]}
        Mesh: &tower {<<: *ice, shape: lathe, size: 1, points: [[2.7, 0], [2.4, 14], [3.3, 14.6], [0, 21.5]], color: "#9fe8ff", faceted: true, segments: 6}
        Collider: {shape: cone, size: [6.4, 7, 6.4], offset: [0, 18, 0], surface: ice}
      Keep:
        Mesh: {<<: *tower, points: [[3.8, 12], [3.6, 17], [4.6, 17.6], [0, 26]], color: "#b8b0ff"}
        Collider: {shape: capsule, size: [7.4, 14, 7.4], offset: [0, 16.5, 0], surface: ice}
      Prize: {instance: props/prize.yaml, params: {coins: *pays}, Transform: {position: [0, 11.5, 4.2], scale: 0.85}}
  Ruin:
    visible: false
    Mesh: {<<: *ice, points: [[-10.5, 0], [10.5, 0], [10.2, 7], [8, 4], [6, 5.4], [3, 2], [-1, 2.6], [-4, 2], [-6.4, 6], [-8, 4.6], [-10.2, 8.4]], glow: 0.3}
  Splinters:
    Transform: {position: [0, 11, 0]}
    Emitter: {style: spark, count: 70, area: [20, 18, 5], speed: 16, life: 1.8, size: 0.8, colors: ["#ffffff", "#9fe8ff", "#b8b0ff"]}

connections:
  - {signal: target_hit, target: Splinters, action: burst, with: {times: 3, every: 0.2}}
  - {signal: target_hit, target: Splinters, action: sound, with: {name: hit-glass, pitch: 0.6, reach: 300}}
  - {signal: target_hit, target: Splinters, action: sound, with: {name: hit-glass, pitch: 0.85, delay: 0.25, reach: 300}}
