# The ball goes under in a crown of drops, a column of spray and two rings.
entities:
  Ball: {Mesh: {shape: sphere, size: 0.7, color: "#ffffff", glow: 0.6, outline: 1.5, shadow: false}}
  Column:
    Emitter: {count: 90, area: [1.2, 0, 1.2], speed: 14, scatter: 0.8, spread: 7, drag: 0.3, life: 2.4, size: 1.2, growth: 1.4, colors: ["#ffffff", "#e2f7ff", "#a8e2ff"]}
  Crown:
    Emitter: {count: 130, area: [1.6, 0, 1.6], speed: 12, scatter: 0.35, spread: 38, drag: 0.3, life: 2, size: 0.6, growth: 0.6, colors: ["#ffffff", "#bff0ff", "#6cc9ff"]}
  Foam:
    Transform: {position: [0, 0.06, 0]}
    Mesh: {shape: disc, size: 1, color: "#ffffff", glow: 0.8, opacity: 0.9, feather: 0.5}
  Ring: &ring
    Transform: {position: [0, 0.05, 0]}
    Mesh: {shape: torus, segments: 48, size: [1, 0.05, 1], color: "#ffffff", glow: 0.8, opacity: 0.95}
  Inner: *ring

Animation:
  playing: spread
  clips:
    spread:
      keys:
        - {at: 0, target: Ball, position: [0, 0.25, 0], scale: 1}
        - {at: 0.5, target: Ball, position: [0, -0.45, 0], scale: 0.8, ease: in}
        - {at: 0.6, target: Ball, scale: 0}
        - {at: 0, target: Ring, scale: 2, set: {Mesh.opacity: 0.95}}
        - {at: 2.6, target: Ring, scale: [22, 6, 22], set: {Mesh.opacity: 0}, ease: out}
        - {at: 0.5, target: Inner, scale: 1, set: {Mesh.opacity: 0.95}}
        - {at: 3.6, target: Inner, scale: [14, 4, 14], set: {Mesh.opacity: 0}, ease: out}
        - {at: 0, target: Foam, scale: 3, set: {Mesh.opacity: 0.9}}
        - {at: 3, target: Foam, scale: 9, set: {Mesh.opacity: 0}, ease: out}

connections:
  - {signal: splashed, target: Crown, action: burst}
  - {signal: splashed, target: Column, action: burst, with: {delay: 0.35}}
  - {signal: splashed, target: ., action: sound, with: {name: hit-water, pitch: 0.55, volume: 1.4, reach: 300}}
