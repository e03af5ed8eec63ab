# What goes off around a round. Systems throw these emitters from wherever things happen.
entities:
  Impact:
    Impact:
      weak: {hit_stop: 35 ms, shake: 0.12, sparks: 8}
      good: {hit_stop: 50 ms, shake: 0.3, sparks: 20}
      great: {hit_stop: 70 ms, shake: 0.5, sparks: 36}
      perfect: {hit_stop: 90 ms, shake: 0.75, sparks: 60}
      green: {hit_stop: 170 ms, shake: 1, sparks: 110}
    children:
      Sparks:
        Emitter: {style: spark, speed: 6, scatter: 0.75, drag: 5, force: [0, -3, 0], life: 0.5, size: 0.026, growth: 0.3}
      Flash:
        Emitter: {count: 1, speed: 0, force: [0, 0, 0], life: 0.16, size: 0.2, growth: 4, opacity: 0.6}
      Puff:                    # where a hit splits, jumps or turns. Its sizes are for a ball 30 m away.
        Emitter: {count: 16, speed: 11, scatter: 0.4, drag: 5, force: [0, 0, 0], life: 0.55, size: 0.8, growth: 1.8, opacity: 0.85}
      Dust:
        Emitter:
          {count: 9, speed: 3, spread: 75, drag: 3, force: [0, 0.3, 0], life: 0.8, size: 0.4, growth: 3, opacity: 0.5, colors: ["#efe2c4"]}
  BallShadow:
    Mesh: {shape: disc, size: 2, segments: 8, color: "#0b0a1c", glow: 1, opacity: 0.72, haze: 0, layer: 12}
  Fireworks: {instance: props/fireworks.yaml}
