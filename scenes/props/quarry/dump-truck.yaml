# A loaded truck, 14 m long, driving along +z. Its load is a target, seen from -x.
entities:
  Chassis: {Transform: {position: [0, 2.8, 0]}, Mesh: {size: [5.4, 1.6, 13], color: "#39405c"}, Collider: {size: [7, 4, 13], offset: [0, -0.8, 0], surface: rubber}}
  Wheels: {repeat: {layout: row, count: 2, step: [0, 0, 7.6]}, Transform: {position: [0, 2.1, -3.8], rotation: [0, 0, 90]}, Mesh: {shape: cylinder, size: [4.2, 7, 4.2], color: "#2a2838", segments: 10}}
  Hubs: {repeat: {layout: row, count: 2, step: [0, 0, 7.6]}, Transform: {position: [0, 2.1, -3.8], rotation: [0, 0, 90]}, Mesh: {shape: cylinder, size: [1.8, 7.2, 1.8], color: "#ffc42e", segments: 6}}
  Cab: {Transform: {position: [0, 5.6, 4.6]}, Mesh: {size: [5.2, 4, 3.8], round: 0.5, segments: 8, color: "#ffc42e"}, Collider: {shape: box, surface: metal}}
  Glass: {Transform: {position: [0, 6.3, 4.9]}, Mesh: {size: [5.4, 1.6, 2.6], color: "#8fd0f0", glow: 0.4}}
  Bed: {Transform: {position: [0, 6.2, -2.4]}, Mesh: {size: [6.8, 3.8, 9.4], color: "#ff9a2e", pattern: stripes, pattern_size: 2.4}, Collider: {surface: metal}}
  Load:
    Transform: {position: [0, 8.6, -2.4]}
    Mesh: &gold {shape: rock, size: [6.4, 6, 8.8], color: "#ffd23c", shine: 0.9, glow: 0.35, faceted: true, segments: 6}
    Collider: {shape: box, size: [7, 7, 9.6], offset: [0, -0.9, 0], surface: stone}
    Target: {label: GOLD TRUCK, coins: &pays 6, remains: Spill}
    children:
      Prize: {instance: props/prize.yaml, params: {coins: *pays}, Transform: {position: [-2, 4.6, 0], rotation: [0, -90, 0], scale: 0.95}}
  Spill: {visible: false, Transform: {position: [0, 8, -2.4]}, Mesh: {<<: *gold, size: [2, 1.6, 2]}}
  Nuggets:
    Transform: {position: [0, 9, -2.4]}
    Emitter: {style: confetti, count: 30, area: 4, speed: 17, spread: 50, drag: 0.2, life: 2.6, size: 1.1, colors: ["#ffd23c", "#fff3a0"]}

connections:
  - {signal: target_hit, target: Nuggets, action: burst, with: {times: 4, every: 0.18}}
  - {signal: target_hit, target: Bed, action: wobble, with: {by: [18, 0, 0], times: 3}}
  - {signal: target_hit, target: Nuggets, action: sound, with: {name: horn, pitch: 0.7, reach: 300}}
