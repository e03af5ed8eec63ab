# A sign for Frank's, 22 m wide and 26 m high. Its hot dog is a target, and leaves an empty plate.
entities:
  Post: {Transform: {position: [0, 6, -1.2]}, Mesh: {size: [1.6, 12, 1.2], color: "#27407a"}, Collider: {surface: metal}}
  Plate:
    Transform: {position: [0, 17.5, -1], rotation: [90, 0, 0]}
    Mesh: {shape: cylinder, size: [16.4, 0.8, 16.4], color: "#27407a", segments: 20}
    Collider: {surface: metal}
    children:
      Neon: {Transform: {position: [0, 0.5, 0]}, Mesh: {shape: torus, size: [16.4, 0.9, 16.4], color: "#ffffff", accent: "#e8503f", pattern: stripes, pattern_size: 2.5, glow: 0.8, segments: 14}}
  Name: {Transform: {position: [1.4, 12.9, -0.5], rotation: [0, 0, 18]}, Sign: {text: FRANK'S, height: 2, glow: 0.9}}
  HotDog:
    Transform: {position: [0, 17.8, 1.6]}
    Target: {label: HOT DOG, coins: &pays 3, remains: Splat}
    children:
      Reach: {Transform: {position: [0, -0.3, -2], rotation: [90, 0, 0]}, Collider: {shape: cylinder, size: [16.6, 0.6, 16.6], surface: soft}}
      Bun:
        Transform: {rotation: [0, 0, -72]}
        Mesh: &bun {shape: capsule, size: [8.4, 19, 3.6], color: "#f2b45e", glow: 0.3, segments: 10}
        Collider: {shape: box, size: [8, 23, 3.6], surface: soft}
        children:
          Frank: {Transform: {position: [0, 0, 1.2]}, Mesh: {<<: *bun, size: [3.8, 24, 3.4], color: "#d9432f", shine: 0.7}}
          Mustard:
            Mesh: {shape: tube, size: 0.9, color: "#ffe12e", glow: 0.6, segments: 5,
                   path: [[0, -9, 2.9], [0.9, -6.5, 2.9], [-0.9, -4, 2.9], [0.9, -1.4, 2.9], [-0.9, 1.4, 2.9], [0.9, 4, 2.9], [-0.9, 6.5, 2.9], [0, 9, 2.9]]}
      Prize: {instance: props/prize.yaml, params: {coins: *pays}, Transform: {position: [-4, 6, 0], scale: 0.85}}
  Splat:
    visible: false
    Transform: {position: [0, 19, -0.4]}
    Mesh: {shape: rock, size: [11, 8, 0.6], color: "#ffe12e", accent: "#d9432f", pattern: mottle, pattern_size: 0.9, glow: 0.5}
    children:
      Words: {Transform: {position: [0, 0, 0.5], rotation: [0, 0, 12]}, Sign: {text: SOLD OUT, height: 2.8, width: 11, outline: "#27407a", glow: 0.9}}
  Sauce:
    Transform: {position: [0, 18, 2]}
    Emitter: {count: 50, area: [16, 5, 2], speed: 17, drag: 0.7, life: 2, size: 1.5, colors: ["#ffe12e", "#e8301f", "#6cc23e"]}

connections:
  - {signal: target_hit, target: Sauce, action: burst, with: {times: 2, every: 0.15}}
  - {signal: target_hit, target: Sauce, action: sound, with: {name: splat, pitch: 0.6, reach: 300}}
