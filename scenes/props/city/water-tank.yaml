# A wooden tank on a trestle, 26 m high. It is a target, and bursts.
entities:
  Legs: {repeat: {layout: ring, count: 4, radius: 4, from: 45}, Transform: {position: [0, 6, 0]}, Mesh: {size: [0.7, 12, 0.7], color: "#39405c"}}
  Deck: {Transform: {position: [0, 12, 0]}, Mesh: {size: [11, 0.7, 11], color: "#39405c"}, Collider: {surface: metal}}
  Tank:
    Transform: {position: [0, 17.3, 0]}
    Mesh: &staves {shape: cylinder, size: [10, 10, 10], color: "#c98a4b", accent: "#6b4229", pattern: bands, pattern_size: 3.3, segments: 12}
    Collider: {}
    Target: {label: WATER TANK, coins: &pays 5, remains: Stump, reaction: {piece_shape: block}}
    children:
      Lid: {Transform: {position: [0, 7, 0]}, Mesh: &lid {shape: cone, size: [11.6, 4, 11.6], color: "#2f8fd6", segments: 12}, Collider: {}}
      Prize: {instance: props/prize.yaml, params: {coins: *pays}, Transform: {position: [0, 0, 5.3], scale: 0.9}}
  Stump:
    visible: false
    Transform: {position: [0, 13.6, 0]}
    Mesh: {<<: *staves, size: [10, 2.6, 10]}
    Emitter: {stream: true, count: 24, area: [10, 0, 10], speed: 4, spread: 80, life: 1.6, size: 0.9, colors: ["#bff0ff", "#7fd8ff"]}
    children:
      Lid: {Transform: {position: [1.5, 3.6, 0], rotation: [0, 0, -16]}, Mesh: *lid}
  Water:
    Transform: {position: [0, 17, 0]}
    Emitter: {count: 60, area: [9, 8, 9], speed: 15, drag: 0.4, life: 2, size: 2.2, colors: ["#bff0ff", "#5fc4ff", "#ffffff"]}

connections:
  - {signal: target_hit, target: Water, action: burst, with: {times: 3, every: 0.2}}
  - {signal: target_hit, target: Stump/Lid, action: tumble, with: {by: [-1.5, 7, 0], turn: [0, 0, 376], arc: 7}}
  - {signal: target_hit, target: Water, action: sound, with: {name: hit-water, pitch: 0.55, volume: 1.5, reach: 300}}
