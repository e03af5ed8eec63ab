# Rockets and confetti, which FireworksSystem throws from wherever they are wanted.
Fireworks: {}
entities:
  Rocket:
    Emitter: {style: spark, count: 9, speed: 62, scatter: 0.3, spread: 0.6, drag: 0.2, life: 0.42, size: 0.3, colors: ["#ffe9b0"]}
  Burst:
    Emitter:
      style: spark
      count: 130
      speed: 30
      scatter: 0.3
      drag: 2.6
      force: [0, -5, 0]
      life: 1.5
      size: 0.8
      growth: 0.3
      colors: ["#ff4a3a", "#ffb01f", "#ff3fa4", "#2fd0ff", "#9b5cff", "#ffe14a"]
  Confetti:
    Emitter:
      style: confetti
      count: 260
      area: [9, 2.5, 7]
      speed: 2
      drag: 2.2
      force: [0, -2.8, 0]
      life: 4.5
      size: 0.07
      colors: ["#ff5d5d", "#ffd447", "#4dff7c", "#6fd0ff", "#ffffff", "#c48cff"]
