# The ball chars and goes under, among gobs of lava, sparks and a plume of steam.
entities:
  Ball: {Mesh: {shape: sphere, size: 0.7, color: "#ffffff", glow: 0.6, outline: 1.5, shadow: false}}
  Gobs:
    Emitter: {count: 70, area: [1.4, 0, 1.4], speed: 14, scatter: 0.6, spread: 28, drag: 0.3, life: 2.2, size: 1.2, growth: 0.4, colors: ["#ffe066", "#ffa62b", "#ff5a1f"]}
  Sparks:
    Emitter: {count: 80, speed: 22, spread: 50, drag: 1, life: 1.4, size: 0.45, style: spark, colors: ["#fff3b0", "#ffc233"]}
  Steam:
    Emitter: {count: 16, area: [2, 0, 2], speed: 5, spread: 14, force: [0, 2, 0], drag: 0.8, life: 3, size: 1.6, growth: 2.5, opacity: 0.6, colors: ["#ffffff", "#d9d2d6"]}
  Ring:
    Transform: {position: [0, 0.05, 0]}
    Mesh: {shape: torus, segments: 48, size: [1, 0.08, 1], color: "#ffe066", glow: 2, opacity: 0.95}

Animation:
  playing: spread
  clips:
    spread:
      keys:
        - {at: 0, target: Ball, position: [0, 0.3, 0], scale: 1, set: {Mesh.color: [1, 1, 1]}}
        - {at: 0.9, target: Ball, position: [0, -0.4, 0], scale: 0.8, set: {Mesh.color: [0.16, 0.1, 0.1]}, ease: in}
        - {at: 1, target: Ball, scale: 0}
        - {at: 0, target: Ring, scale: 2, set: {Mesh.opacity: 0.95}}
        - {at: 3, target: Ring, scale: [13, 6, 13], set: {Mesh.opacity: 0}, ease: out}

connections:
  - {signal: splashed, target: Gobs, action: burst}
  - {signal: splashed, target: Sparks, action: burst}
  - {signal: splashed, target: Steam, action: burst, with: {times: 5, every: 0.25, delay: 0.4}}
