# A saucer that hovers 17 m up and is a target. It crashes, and smokes.
entities:
  Hovering:
    Transform: {position: [0, 17, 0], rotation: [36, 0, 6]}
    Sway: {offset: [1.5, 0.6, 0], angle: [0, 0, 6], period: 7}
    Target: {label: SAUCER, coins: &pays 3, remains: Wreck}
    Collider: {shape: cylinder, size: [20, 2, 20], surface: metal}
    children:
      Saucer: {instance: saucer.yaml, overrides: {Canopy: {Collider: {shape: sphere, size: 9.6, offset: [0, -2, 0], surface: glass}}}}
      Prize: {instance: props/prize.yaml, params: {coins: *pays}, Transform: {position: [0, 1.4, 9], rotation: [-36, 0, 0], scale: 0.75}}
  Wreck:
    instance: saucer.yaml
    visible: false
    remove: [Canopy]
    Transform: {position: [2, 7.5, 2], rotation: [14, 0, -34]}
    overrides: {Lamps: {Mesh: {glow: 0}}}
    Emitter: {stream: true, count: 12, speed: 4, spread: 14, force: [0, 1, 0], drag: 0.2, life: 4, size: 5, growth: 2.6, opacity: 0.7, colors: ["#6b6c94", "#9395b3"]}
  Sparks:
    Transform: {position: [0, 17, 0]}
    Emitter: {style: spark, count: 50, area: [18, 3, 18], speed: 18, drag: 1.6, life: 1.2, size: 1.2, colors: ["#7dee5a", "#57d8ff", "#fff27a"]}
  Dust:
    Transform: {position: [6, 3, 3]}
    Emitter: {count: 18, speed: 14, spread: 85, force: [0, -3, 0], drag: 1.6, life: 2.4, size: 7, growth: 2, colors: ["#c9c6e6", "#a9aac6"]}

connections:
  - {signal: home_run, target: Hovering/Saucer, action: whirl, with: {by: [0, 1080, 0], seconds: 3}}
  - {signal: target_hit, target: Wreck, action: tumble, with: {by: [-2, 9.5, -2], turn: [22, 720, 40], seconds: 2.2}}
  - {signal: target_hit, target: Sparks, action: burst, with: {times: 2, every: 0.25}}
  - {signal: target_hit, target: Dust, action: burst, with: {delay: 1.6}}
  - {signal: target_hit, target: Sparks, action: sound, with: {name: zap, reach: 300}}
