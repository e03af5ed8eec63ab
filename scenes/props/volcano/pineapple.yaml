# A pineapple 27 m high. It is a target, and leaves its bottom slice.
entities:
  Fruit:
    Transform: {position: [0, 10, 0]}
    Mesh: &rind {shape: capsule, size: [12, 20, 12], color: "#ffb82e", accent: "#c9701f", pattern: checks, pattern_size: 3.4, glow: 0.3, faceted: true, segments: 10}
    Collider: {surface: soft}
    Target: {label: PINEAPPLE, coins: &pays 5, remains: Slice}
    children:
      Leaves: {Transform: {position: [0, 9, 0]}, Mesh: &leaves {shape: extrusion, size: [1, 1, 1.2], color: "#3fb85a", flutter: 0.3,
               points: [[-2, 0], [2, 0], [7, 3.4], [3, 2.8], [5, 7], [1.4, 4.2], [0, 9], [-1.4, 4.2], [-5, 7], [-3, 2.8], [-7, 3.4]]}}
      Prize: {instance: props/prize.yaml, params: {coins: *pays}, Transform: {position: [0, 3, 6.2], scale: 0.95}}
  Slice:
    visible: false
    Transform: {position: [0, 4.5, 0]}
    Mesh: {<<: *rind, shape: cylinder, size: [12, 9, 12]}
    children:
      Flesh: {Transform: {position: [0, 4.6, 0]}, Mesh: {shape: cylinder, size: [11, 0.4, 11], color: "#fff27a", glow: 0.6, segments: 10}}
      Leaves: {Transform: {position: [1, 4.6, 0], rotation: [0, 0, -14]}, Mesh: *leaves}
  Juice:
    Transform: {position: [0, 13, 0]}
    Emitter: {count: 50, area: 9, speed: 18, spread: 110, drag: 0.5, life: 2, size: 1.6, colors: ["#fff27a", "#ffd23c"]}

connections:
  - {signal: target_hit, target: Juice, action: burst, with: {times: 2, every: 0.2}}
  - {signal: target_hit, target: Slice/Leaves, action: tumble, with: {by: [-1, 10, 0], turn: [0, 0, 374], arc: 6}}
  - {signal: target_hit, target: Juice, action: sound, with: {name: splat, pitch: 0.8, reach: 300}}
