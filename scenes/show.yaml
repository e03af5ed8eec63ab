# What goes off around a round. Systems throw these emitters from wherever things happen.
entities:
  Impact:
    Impact:
      weak: {hit_stop: 0, shake: 0.12, sparks: 8}
      good: {hit_stop: 35 ms, shake: 0.3, sparks: 20}
      great: {hit_stop: 60 ms, shake: 0.5, sparks: 36}
      perfect: {hit_stop: 90 ms, shake: 0.75, sparks: 60}
      green: {hit_stop: 170 ms, shake: 1, sparks: 110}
    children:
      Sparks:
        Emitter: {style: spark, speed: 6, scatter: 0.75, drag: 5, force: [0, -3, 0], life: 0.5, size: 0.026, growth: 0.3}
      Flash:
        Emitter: {count: 1, speed: 0, force: [0, 0, 0], life: 0.16, size: 0.2, growth: 4, opacity: 0.6}
      Dust:
        Emitter:
          {count: 9, speed: 3, spread: 75, drag: 3, force: [0, 0.3, 0], life: 0.8, size: 0.4, growth: 3, opacity: 0.5, colors: ["#efe2c4"]}
  BallShadow:
    Mesh: {shape: disc, size: 2, segments: 8, color: "#0b0a1c", glow: 1, opacity: 0.72, haze: 0, layer: 12}
  Fireworks:
    Fireworks: {}
    children:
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
