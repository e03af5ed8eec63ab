# A ghost that is a target. It goes up in a puff, and its sheet falls 5.4 m.
entities:
  Ghost:
    instance: ghost.yaml
    Sway: {offset: [0.5, 0.6, 0], angle: [0, 0, 8], period: 4}
    Collider: {shape: capsule, size: [4, 5.6, 4], offset: [0, -0.7, 0], surface: soft}
    Target: {label: GHOST, coins: &pays 6, remains: Sheet, reaction: {piece_shape: scrap}}
    children:
      Prize: {instance: props/prize.yaml, params: {coins: *pays}, Transform: {position: [2.3, 2.3, 0.8], scale: 0.38}}
  Sheet:
    visible: false
    Transform: {position: [0, -5.4, 0]}
    Mesh: {shape: lathe, points: [[2.6, 0], [1.7, 0.5], [1.3, 1.5], [0, 2]], color: "#c4fff0", glow: 0.6, flutter: 0.2, faceted: true, segments: 7}
  Wisps:
    Emitter: {count: 26, area: 4, speed: 4, force: [0, 6, 0], drag: 1.4, life: 2.4, size: 2.6, growth: 2, opacity: 0.7, colors: ["#c4fff0", "#8dffb0"]}

connections:
  - {signal: target_hit, target: Wisps, action: burst, with: {times: 2, every: 0.2}}
  - {signal: target_hit, target: Sheet, action: tumble, with: {by: [0, 5.4, 0], turn: [0, 540, 0], seconds: 2.4}}
  - {signal: target_hit, target: Wisps, action: sound, with: {name: wail, reach: 300}}
