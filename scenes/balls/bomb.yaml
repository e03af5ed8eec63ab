entities:
  Body:
    Sway: {angle: [0, 0, 18], period: 0.5}
    Mesh: {shape: sphere, size: 2.4, color: "#2b2f4a", glow: 0.4, shine: 0.9, outline: 1.5, haze: 0, shadow: false}
    children:
      Cap:
        Transform: {position: [0, 1.2, 0]}
        Mesh: {shape: cylinder, size: [0.9, 0.5, 0.9], color: "#c9cfe0", glow: 0.6, outline: 1, haze: 0, shadow: false}
      Fuse:
        Mesh: {shape: tube, size: 0.25, path: [[0, 1.3, 0], [0.1, 1.9, 0], [0.6, 2.2, 0]], color: "#f0d9a0", glow: 0.7, haze: 0, shadow: false}
      Flame:
        Transform: {position: [0.7, 2.25, 0]}
        Mesh: {shape: rock, size: 0.9, color: "#ffc933", glow: 2, haze: 0, shadow: false}
        Spin: {speed: [500, 700, 0]}
        Emitter: {stream: true, style: spark, count: 14, speed: 9, force: [0, 0, 0], life: 0.3, size: 0.04, colors: ["#ffd447", "#ffffff"]}
  Blast:
    children:
      Flash:
        Emitter: {count: 3, speed: 1, force: [0, 0, 0], life: 0.3, size: 16, growth: 1.8, colors: ["#fff6c9"]}
      Fire:
        Emitter: {count: 50, speed: 80, scatter: 0.9, spread: 100, force: [0, 8, 0], drag: 3.5, life: 1.1, size: 5, growth: 1.5, colors: ["#ff5126", "#ff9a1f", "#ffd447"]}
      Sparks:
        Emitter: {style: spark, count: 90, speed: 100, spread: 85, drag: 1.5, life: 1.4, size: 0.35, colors: ["#ffd447", "#ffffff"]}
  Smoke:
    Emitter: {count: 16, speed: 50, scatter: 0.8, spread: 60, force: [0, 7, 0], drag: 2, life: 2.2, size: 1.5, growth: 4, opacity: 0.45, colors: ["#5d5873", "#8d88a3"]}

connections:
  - {signal: release, target: ., action: sound, with: {name: fuse, reach: 100}}
  - {signal: flight_changed, target: Blast, action: burst}
  - {signal: flight_changed, target: Smoke, action: burst, with: {delay: 0.5}}
  - {signal: flight_changed, target: ., action: sound, with: {name: boom, reach: null}}
