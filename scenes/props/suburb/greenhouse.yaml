# A tall greenhouse, 13 m wide and 13 m high. Its big front window is a target.
params: {frame: "#fff6e4", glass: "#8fdcf5"}

entities:
  House:
    Transform: {position: [0, 0, -2.6]}
    Mesh: {shape: extrusion, size: [1, 1, 4.6], points: [[-6.2, 0], [6.2, 0], [6.2, 9.6], [0, 12.6], [-6.2, 9.6]], color: "#1f5a48", accent: "#3f9a45", pattern: leaves, pattern_size: 3}
    Collider: {surface: leaves}
  Roof:
    Transform: {position: [0, 0, -2.3]}
    Mesh: {shape: extrusion, size: [1, 1, 5.8], points: [[-6.9, 9.1], [0, 12.5], [6.9, 9.1], [7.2, 9.8], [0, 13.4], [-7.2, 9.8]], color: $frame}
    Collider: {surface: metal}
  Posts:
    repeat: {layout: row, count: 2, step: [12.4, 0, 0]}
    Transform: {position: [-6.2, 4.8, 0]}
    Mesh: {size: [0.7, 9.6, 0.7], color: $frame}
  Sill:
    Transform: {position: [0, 1.7, 0]}
    Mesh: {size: [13, 3.4, 0.8], color: "#b8604a", pattern: bricks, pattern_size: 2}
    Collider: {surface: stone}

  Window:
    Mesh: {shape: extrusion, size: [1, 1, 0.2], points: [[-6, 3.4], [6, 3.4], [6, 9.6], [0, 12.5], [-6, 9.6]], color: $glass, glow: 0.45, shine: 0.8}
    Collider: {surface: glass}
    Target: {label: WINDOW, coins: &pays 5, remains: Shards, reaction: {piece_shape: scrap}}
    children:
      Prize: {instance: props/prize.yaml, params: {coins: *pays}, Transform: {position: [3.6, 8.4, 0.9], scale: 0.75}}
      Upright: {Transform: {position: [0, 7.9, 0.1]}, Mesh: {size: [0.35, 9, 0.25], color: $frame}}
      Rail: {Transform: {position: [0, 7.4, 0.1]}, Mesh: {size: [12, 0.35, 0.25], color: $frame}}
      Glints:
        repeat: {layout: row, count: 2, step: [6.2, -3.2, 0]}
        Transform: {position: [-3, 8.9, 0.12], rotation: [0, 0, 35]}
        Mesh: {size: [2.6, 0.3, 0.05], color: "#ffffff", glow: 1, shadow: false}
  Shards:
    visible: false
    Mesh:
      shape: extrusion
      size: [1, 1, 0.2]
      color: $glass
      glow: 0.45
      points: [[-6, 3.4], [6, 3.4], [6, 9.4], [4.2, 7.6], [5.3, 6.6], [3.4, 5.6], [3.2, 4.2], [1.6, 5.4], [0.2, 4], [-1.8, 5.8],
               [-2.8, 4.2], [-4.8, 5.2], [-3.9, 7.2], [-5.2, 7.4], [-6, 9.2]]
  Pigeons:
    Transform: {position: [0, 13, -2]}
    Emitter: {count: 14, speed: 12, spread: 55, force: [0, 2, 0], life: 2.5, size: 0.7, style: confetti, colors: ["#ffffff", "#cfd8dc"]}

connections:
  - {signal: target_hit, target: Pigeons, action: burst}
  - {signal: target_hit, target: Pigeons, action: sound, with: {name: hit-glass, pitch: 1.3, delay: 0.5, reach: 300}}
