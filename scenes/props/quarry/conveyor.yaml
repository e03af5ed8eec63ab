# A runaway conveyor, 34 m long, that climbs toward -z. A hit that drops on the belt is shot off the top.
# `push` is the ball's new velocity in the park: a little steeper than the belt.
params: {push: [0, 26, -36]}

GroundRule: {call: in-play, label: OFF THE CONVEYOR}
entities:
  Belt:
    Transform: {position: [0, 9.2, 0], rotation: [30, 0, 0]}
    Mesh: {size: [12, 1.4, 34], color: "#39405c", glow: 0.3}
    Collider: {surface: rubber}
    children:
      Grip: {Area: {size: [12, 1, 35], offset: [0, 1.3, 0.5]}, Booster: {times: 0, push: $push}}
      Sides:
        repeat: {layout: row, count: 2, step: [12.8, 0, 0]}
        Transform: {position: [-6.4, 0.3, 0]}
        Mesh: {size: [0.8, 2.4, 35], color: "#ffc42e", accent: "#2a2838", pattern: checks, pattern_size: 2.4, glow: 0.4}
      Rollers:
        repeat: {layout: row, count: 2, step: [0, 0, 34]}
        Transform: {position: [0, -0.4, -17], rotation: [0, 0, 90]}
        Mesh: {shape: cylinder, size: [2.6, 14.4, 2.6], color: "#e8503f", glow: 0.3, segments: 8}
      # The arrows move up by one gap and start again, which looks like an endless belt.
      Tread:
        Travel: {path: [[0, 0, 0], [0, 0, -6]], speed: 12, turn: false}
        children:
          Arrows:
            repeat: {layout: row, count: 5, step: [0, 0, -6]}
            Transform: {position: [0, 0.75, 16.6], rotation: [-90, 0, 0]}
            Mesh: {shape: extrusion, size: [1, 1, 0.2], points: [[-5, 0], [0, 2], [5, 0], [5, 1.6], [0, 3.6], [-5, 1.6]], color: "#ffe45c", glow: 1.05, shadow: false}
  Legs:
    repeat: {layout: row, count: 2, step: [11, 0, 0]}
    Transform: {position: [-5.5, 6, -7]}
    Mesh: {size: [1.2, 12.4, 1.2], color: "#e8503f", glow: 0.2}
  Gravel:
    Transform: {position: [0, 18, -15], rotation: [-55, 0, 0]}
    Emitter: &gravel {stream: true, style: confetti, count: 14, area: [9, 0, 0], speed: 14, spread: 8, drag: 0.1, life: 1.4, size: 0.7, colors: ["#f0dcb8", "#6b4f3d"]}
  Sparks:
    Transform: {rotation: [-50, 0, 0]}
    Emitter: {style: spark, count: 60, speed: 30, spread: 35, drag: 1.4, life: 0.9, size: 0.45, colors: ["#ffe45c", "#ff9a2e", "#ffffff"]}

connections:
  - {signal: toy_used, target: Sparks, action: burst, at: ball, with: {times: 2, every: 0.12}}
  - {signal: toy_used, target: Belt/Tread, action: flash, with: {color: "#ff4a1f", seconds: 1.2}}
  - {signal: toy_used, target: Sparks, action: sound, with: {name: conveyor, reach: 300}}
