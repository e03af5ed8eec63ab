# The cow, with a bell that is a target. A hit anywhere on her rings it, and she jumps out of it.
extends: cow.yaml

overrides:
  Cow:
    children:
      Bell:
        Transform: {position: [0, 0.72, 0.42]}
        Mesh: &bell {shape: lathe, points: [[0, 0], [0.26, 0], [0.19, 0.1], [0.15, 0.32], [0, 0.42]], color: "#ffc42e", shine: 0.9, glow: 0.4, segments: 8}
        Collider: {shape: box, size: [1.2, 1.7, 2.3], offset: [0, 0.4, -0.92], surface: bell}
        Target: {label: COWBELL, coins: &pays 6, remains: Dropped}
        children:
          Prize: {instance: props/prize.yaml, params: {coins: *pays}, Transform: {position: [0, 1.65, -0.1], rotation: [0, -28, 0], scale: 0.15}}
      Dropped: {visible: false, Transform: {position: [0.6, 0.2, 0.5], rotation: [0, 0, 100]}, Mesh: *bell}

entities:
  Milk:
    Transform: {position: [0, 0.9, -0.6]}
    Emitter: {count: 40, speed: 2.6, spread: 80, drag: 0.4, life: 1.8, size: 0.9, colors: ["#ffffff"]}

connections:
  - {signal: target_hit, target: Milk, action: burst}
  - {signal: target_hit, target: Cow, action: hop, with: {height: 1.6, times: 2, seconds: 1.8}}
  - {signal: target_hit, target: Cow/Dropped, action: tumble, with: {by: [-0.6, 0.5, 0], turn: [0, 0, 620], arc: 1.5}}
  - {signal: target_hit, target: Cow, action: sound, with: {name: moo, reach: 300}}
