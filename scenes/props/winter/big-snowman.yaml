# The snowman, whose hat is a target. A hit on his head knocks it off.
extends: snowman.yaml

overrides:
  Hat:
    Target: {label: TOP HAT, coins: &pays 6, remains: Fallen}
    Collider: {shape: capsule, size: [0.33, 0.47, 0.33], offset: [0, -0.02, 0], surface: soft}
    children:
      Prize: {instance: props/prize.yaml, params: {coins: *pays}, Transform: {position: [0, 0.12, 0.13], scale: 0.032}}

entities:
  Fallen:
    visible: false
    Transform: {position: [-0.4, 0.66, 0], rotation: [0, 0, 35]}
    Mesh: {shape: lathe, points: [[0, 0], [0.18, 0], [0.18, 0.02], [0.1, 0.025], [0.115, 0.19], [0, 0.19]], color: "#2a2a4d", segments: 10}
  Powder:
    Transform: {position: [0, 0.8, 0]}
    Emitter: {count: 22, speed: 0.5, force: [0, -4, 0], life: 1.8, size: 1.6, growth: 1.8, colors: ["#ffffff", "#cdd9f7"]}

connections:
  # Not until the ball has gone by, since hits meet it where it stands.
  - {signal: home_run, target: Hat, action: hop, with: {height: 0.22, times: 3, seconds: 2.4, delay: 0.8}}
  - {signal: target_hit, target: Fallen, action: tumble, with: {by: [0.41, 0.14, 0], turn: [0, 0, -764], arc: 0.3}}
  - {signal: target_hit, target: Powder, action: burst}
  - {signal: target_hit, target: Powder, action: sound, with: {name: whistle, volume: 2, delay: 0.4, reach: 300}}
