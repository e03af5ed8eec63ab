# A kite 24 m up and 12 m toward +x, on a string that starts at the origin. It is a target, and comes down 9 m up.
params: {color: "#ff4f7a", accent: "#ffd447"}

entities:
  Flying:
    Sway: {angle: [2, 0, 5], period: 5}
    Target: {label: KITE, coins: &pays 8, remains: Fallen, reaction: {piece_shape: scrap}}
    Mesh: {shape: tube, size: 0.1, path: [[0, 0, 0], [5, 7, 0], [9, 15, 0], [12, 24, 0]], glow: 0.6}
    children:
      Sail:
        Transform: {position: [12, 24, 0.3], rotation: [0, 0, 22], scale: 1.5}
        Mesh: &sail {shape: extrusion, size: [1, 1, 0.1], points: [[0, 2.8], [-2.6, 0], [0, -4.4], [2.6, 0]], color: $color, accent: $accent, pattern: checks, pattern_size: 10, glow: 0.6}
        Collider: {surface: soft}
        children:
          Tail:
            Transform: {position: [0, -4.3, 0], rotation: [0, 0, -62]}
            Mesh: {shape: flag, size: [6, 0.6, 0.1], taper: 0.4, color: $accent, accent: $color, pattern: stripes, pattern_size: 2, flutter: 1.4, glow: 0.6}
      Prize: {instance: props/prize.yaml, params: {coins: *pays}, Transform: {position: [17.4, 27.6, 0.6], scale: 0.8}}
  Fallen: {visible: false, Transform: {position: [10, 9, 0], rotation: [-25, 0, 150], scale: 1.5}, Mesh: *sail}
  Ribbons:
    Transform: {position: [12, 22, 0]}
    Emitter: {style: confetti, count: 24, area: 5, speed: 7, force: [2, -2, 0], life: 3.5, size: 0.9, colors: [$color, $accent]}

connections:
  - {signal: target_hit, target: Ribbons, action: burst}
  - {signal: target_hit, target: Fallen, action: tumble, with: {by: [2, 15, 0], turn: [25, 720, -128], seconds: 2.2}}
  - {signal: target_hit, target: Fallen, action: sound, with: {name: whistle, pitch: 0.7, volume: 2, reach: 300}}
