# A bean in a cap, 26 m high, half freed from the rock. Its nose is a target: a hit on the face knocks it off.
entities:
  Rock: {Transform: {position: [0, 6, -8]}, Mesh: {shape: rock, size: [36, 34, 18], color: "#cf9f6e", faceted: true, segments: 8}, Collider: {surface: stone}}
  Bean: {Transform: {position: [0, 9, 0]}, Mesh: &stone {shape: capsule, size: [15, 28, 13], color: "#f7ecd6", faceted: true, segments: 12}, Collider: {shape: capsule, size: [14, 28, 14], surface: stone}}
  Cap: {Transform: {position: [0, 21.4, 0]}, Mesh: {<<: *stone, shape: dome, size: [15.8, 6.6, 14], color: "#e0cfae"}}
  Peak: {Transform: {position: [0, 18.4, 6.5]}, Mesh: {<<: *stone, shape: cylinder, size: [13, 0.9, 9], color: "#e0cfae"}}
  Eyes: {repeat: {layout: row, count: 2, step: [5.4, 0, 0]}, Transform: {position: [-2.7, 14, 5.9]}, Mesh: {shape: sphere, size: [2, 3, 1.2], color: "#6b4f3d", segments: 8}}
  Smile: {Mesh: {shape: tube, size: 0.8, path: [[-3, 9.4, 5.9], [-1.7, 8.1, 6.3], [0, 7.7, 6.5], [1.7, 8.1, 6.3], [3, 9.4, 5.9]], color: "#6b4f3d"}}
  Nose:
    Transform: {position: [0, 12, 7]}
    Mesh: &nose {<<: *stone, shape: sphere, size: [4, 3.6, 5], color: "#ffb59a", segments: 8}
    Collider: {shape: sphere, size: 11, offset: [0, 0, -3], surface: stone}
    Target: {label: STATUE'S NOSE, coins: &pays 8, remains: Fallen}
    children:
      Prize: {instance: props/prize.yaml, params: {coins: *pays}, Transform: {position: [-7, -3, 0], scale: 0.85}}
  Fallen: {visible: false, Transform: {position: [-4, 1.6, 9]}, Mesh: *nose}
  Dust:
    Transform: {position: [0, 12, 7]}
    Emitter: {count: 16, speed: 12, force: [0, -2, 0], drag: 1.6, life: 2, size: 2.6, growth: 2.2, colors: ["#f7ecd6", "#e0cfae"]}
  Scaffold: {repeat: {layout: row, count: 3, step: [0, 4.6, 0]}, Transform: {position: [10, 2.3, 4]}, Mesh: {size: [7, 0.6, 4], color: "#8a5433"}, Collider: {}}
  Poles: {repeat: {layout: row, count: 2, step: [5.6, 0, 0]}, Transform: {position: [7.4, 6.5, 6]}, Mesh: {size: [0.5, 13, 0.5], color: "#39405c"}}

connections:
  - {signal: target_hit, target: Fallen, action: tumble, with: {by: [4, 10.4, -2], turn: [0, 0, -500], arc: 3}}
  - {signal: target_hit, target: Dust, action: burst}
  - {signal: target_hit, target: Fallen, action: sound, with: {name: boom, pitch: 1.8, volume: 0.6, delay: 1.1, reach: 300}}
