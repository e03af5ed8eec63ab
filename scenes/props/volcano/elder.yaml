# The stone head whose cap is a target. A hit above the brow knocks it off, and he fumes.
extends: stone-head.yaml

remove: [Peak]

overrides:
  Cap:
    Target: {label: STONE CAP, coins: &pays 4, remains: Bare}
    Collider: {shape: box, size: [9.8, 6.6, 9.6], offset: [0, -1.2, 0.5], surface: stone}
    children:
      Peak: &peak {Transform: {position: [0, -2, 4.2], rotation: [-10, 0, 0]}, Mesh: {shape: sphere, size: [8.6, 1.1, 8], color: &red "#c9503f", segments: 10}}
      Prize: {instance: props/prize.yaml, params: {coins: *pays}, Transform: {position: [0, 0.8, 4.8], scale: 0.72}}

entities:
  Bare:
    visible: false
    children:
      Steam:
        Transform: {position: [0, 17.5, 0]}
        Emitter: {stream: true, count: 10, area: [4, 0, 3], speed: 4, spread: 20, force: [0, 1, 0], life: 2.4, size: 2, growth: 2.4, opacity: 0.7, colors: ["#ffe2d0"]}
      Cap:
        Transform: {position: [8, 4.6, 1], rotation: [0, 0, -62]}
        Mesh: {shape: dome, size: [10, 4.6, 9.4], color: *red}
        children: {Peak: *peak}
  Grit:
    Transform: {position: [0, 17, 0]}
    Emitter: {count: 16, area: [8, 1, 8], speed: 7, force: [0, -3, 0], life: 1.8, size: 2.4, growth: 2, colors: ["#bda5b0", "#8a6470"]}

connections:
  - {signal: target_hit, target: Grit, action: burst}
  - {signal: target_hit, target: Bare/Cap, action: tumble, with: {by: [-8, 13.4, -1], turn: [0, 0, 422], arc: 5}}
  - {signal: target_hit, target: Eyes, action: flash, with: {color: "#ff2a1f", times: 8, seconds: 3}}
  - {signal: target_hit, target: Eyes, action: sound, with: {name: moo, pitch: 0.5, reach: 300}}
