# A gong 20 m across, in a frame 30 m high. It is a target, and swings.
entities:
  Posts:
    repeat: {layout: row, count: 2, step: [23, 0, 0]}
    Transform: {position: [-11.5, 14.5, 0]}
    Mesh: &lacquer {size: [1.6, 29, 1.6], color: "#c9402f"}
    Collider: {}
  Beam:
    Transform: {position: [0, 29, 0]}
    Mesh: {<<: *lacquer, shape: extrusion, size: [1, 1, 2], points: [[-13, -0.6], [13, -0.6], [15, 2.4], [10, 1.2], [-10, 1.2], [-15, 2.4]]}
    Collider: {shape: box, size: [26, 1.8, 2], offset: [0, 0.3, 0]}
  Gong:
    Transform: {position: [0, 28.4, 0]}
    Target: {label: GONG, coins: &pays 3, vanishes: false}
    Mesh: {shape: tube, size: 0.5, path: [[-5, 0, 0], [0, -6, 0], [5, 0, 0]], color: "#3d2845", segments: 4}
    children:
      Bronze:
        Transform: {position: [0, -11.4, 0], rotation: [90, 0, 0]}
        Mesh: {shape: lathe, points: [[0, -0.6], [10, -0.6], [10.2, 0.9], [8.8, 0.9], [8.2, 0.1], [5.6, 0.1], [5, 0.7], [4.4, 0.1], [0, 0.6]], color: "#f09a2e", shine: 1, glow: 0.35, segments: 20}
        Collider: {shape: cylinder, size: [20.4, 1.4, 20.4], surface: bell}
      Prize: {instance: props/prize.yaml, params: {coins: *pays}, Transform: {position: [0, -11.4, 1], scale: 1.1}}
  Ripples:
    Transform: {position: [0, 17, 1]}
    Emitter: {style: spark, count: 70, speed: 36, scatter: 0, force: [0, 0, 0], drag: 1.6, life: 0.9, size: 0.9, colors: ["#ffd23c", "#fff3c4"]}

connections:
  - {signal: target_hit, target: Gong, action: wobble, with: {by: [24, 0, 0], times: 3, seconds: 4}}
  - {signal: target_hit, target: Ripples, action: burst, with: {times: 4, every: 0.35}}
  - {signal: target_hit, target: Ripples, action: sound, with: {name: hit-bell, pitch: 0.3, volume: 1.5, reach: 300}}
