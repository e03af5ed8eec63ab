# A stack of dynamite, 21 m wide and 18 m high. It is a target, and leaves a smoking hole.
entities:
  Crates:
    Target: {label: TNT, coins: &pays 3, remains: Crater, reaction: {piece_shape: block}}
    Mesh:
      shape: extrusion
      size: [1, 1, 6]
      points: [[-10.5, 0], [10.5, 0], [10.5, 6], [8.6, 6], [8.6, 12], [7, 12], [7, 18], [-7, 18], [-7, 12], [-9.4, 12], [-9.4, 6], [-10.5, 6]]
      color: "#d9403a"
      accent: "#6b1f22"
      pattern: panels
      pattern_size: 6
      glow: 0.2
    Collider: {}
    children:
      Words: {Transform: {position: [0, 8.6, 3.05]}, Sign: {text: TNT, height: 7.4, outline: "#6b1f22", glow: 0.7}}
      Prize: {instance: props/prize.yaml, params: {coins: *pays}, Transform: {position: [0, 15.2, 3.3], scale: 0.85}}
  Crater:
    visible: false
    Mesh: {shape: lathe, points: [[10, 0], [7.4, 2.6], [5.6, 0.4], [0, 0.3]], color: "#4a3a3f", faceted: true, segments: 8}
    Emitter: {stream: true, count: 14, area: [7, 0, 4], speed: 5, spread: 14, force: [0.4, 1, 0], drag: 0.2, life: 4, size: 3.4, growth: 2.6, opacity: 0.7, colors: ["#4a3a3f", "#7d6a68"]}
  Blast:
    Transform: {position: [0, 8, 0]}
    children:
      Fire: {Emitter: {count: 26, area: [14, 10, 4], speed: 24, force: [0, 6, 0], drag: 2.4, life: 1.2, size: 6, growth: 1.8, colors: ["#ffe45c", "#ff9a2e", "#ff4a1f"]}}
      Chips: {Emitter: {style: confetti, count: 40, area: 8, speed: 34, spread: 75, drag: 0.3, life: 3, size: 1.4, colors: ["#4a3a3f", "#cf9f6e", "#d9403a"]}}

connections:
  - {signal: target_hit, target: Blast, action: burst, with: {times: 3, every: 0.22}}
  - {signal: target_hit, target: Blast, action: sound, with: {name: boom, reach: 300}}
