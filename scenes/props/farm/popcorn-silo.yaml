# A silo of popcorn, 29 m high. It is a target: a hit anywhere on it blows the roof off.
entities:
  Tower:
    Transform: {position: [0, 11.5, 0]}
    Mesh: {shape: cylinder, size: [11, 23, 11], color: "#fff6e4", accent: "#e8402f", pattern: planks, pattern_size: 6, segments: 16}
    Collider: {surface: metal}
  Label:
    Transform: {position: [0, 12, 5.5]}
    Mesh: {size: [10.4, 3.6, 0.5], color: "#e8402f"}
    children:
      Words: {Transform: {position: [0, 0, 0.27]}, Sign: {text: POPCORN, height: 2.6, width: 9.4, glow: 0.6}}
  Roof:
    Transform: {position: [0, 26, 0]}
    Mesh: &roof {shape: dome, size: [12, 6, 12], color: "#4f8fb8", shine: 0.6, segments: 16}
    Collider: {shape: capsule, size: [11.6, 34, 11.6], offset: [0, -14, 0], surface: metal}
    Target: {label: POPCORN, coins: &pays 3, remains: Popped}
    children:
      Prize: {instance: props/prize.yaml, params: {coins: *pays}, Transform: {position: [0, -8, 6], scale: 0.9}}
  Popped:
    visible: false
    children:
      Heap:
        repeat: {layout: scatter, count: 9, centre: [0, 24, 0], box: [9, 3, 8], spacing: 2.5, jitter: {yaw: 180, scale: [0.8, 1.2]}}
        Mesh: {shape: rock, size: 5.4, color: "#fff3c4", accent: "#ffc93c", pattern: mottle, pattern_size: 0.8, glow: 0.4, segments: 6}
      Roof: {Transform: {position: [1.5, 29, 0], rotation: [0, 0, -18]}, Mesh: *roof}
  Popcorn:
    Transform: {position: [0, 23, 0]}
    Emitter: {count: 45, area: [9, 2, 9], speed: 19, spread: 80, force: [0, -16, 0], drag: 0.5, life: 2.6, size: 1.5, colors: ["#fffaf0", "#fff3c4", "#ffd45c"]}

connections:
  - {signal: target_hit, target: Popcorn, action: burst, with: {times: 6, every: 0.2}}
  - {signal: target_hit, target: Popped/Roof, action: tumble, with: {by: [-1.5, -3, 0], turn: [0, 0, 378], arc: 9, seconds: 2}}
  - {signal: target_hit, target: Popcorn, action: sound, with: {name: popcorn, reach: 300}}
