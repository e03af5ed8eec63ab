# A geyser, 36 m high. A hit that flies into the jet is thrown up and on.
Booster: {times: 0.4, up: 22, onward: 14, push: [9, 0, -9]}
Animation:
  playing: simmer
  clips:
    simmer:
      loop: true
      keys:
        - {at: 0, target: Jet, scale: 1}
        - {at: 0.6, target: Jet, scale: [0.92, 1.06, 0.92]}
        - {at: 1.2, target: Jet, scale: 1}
    blow:
      then: simmer
      keys:
        - {at: 0, target: Jet, scale: 1}
        - {at: 0.5, target: Jet, scale: [0.8, 1.5, 0.8], ease: out}
        - {at: 2.4, target: Jet, scale: 1}
entities:
  Reach: {Area: {shape: cylinder, size: [13, 34, 13], offset: [0, 19, 0]}}
  Terraces: {Mesh: {shape: lathe, points: [[12, 0], [11.4, 1.2], [9.4, 1.2], [8.8, 2.4], [7, 2.4], [6.4, 3.6], [0, 3]], color: "#f3d9a4", accent: "#e89a4a", pattern: bands, pattern_size: 1.2, glow: 0.3, faceted: true, segments: 10}}
  Jet:
    children:
      Water:
        Spin: {speed: [0, 160, 0]}
        Mesh: {shape: lathe, points: [[5.4, 3], [3.2, 7], [3, 16], [4, 26], [6.4, 32], [8, 32.4], [6.6, 35.4], [0, 36.4]], color: "#6fdcf0", accent: "#ffffff", pattern: mottle, pattern_size: 6, glow: 0.9, opacity: 0.7, segments: 10}
  Foam:
    Transform: {position: [0, 34, 0]}
    Emitter: {stream: true, count: 22, area: [7, 2, 7], speed: 9, spread: 75, force: [0, -7, 0], drag: 0.6, life: 2, size: 3, growth: 1.5, opacity: 0.85, colors: ["#ffffff", "#c4f4ff"]}
  Spray:
    Emitter: {style: spark, count: 50, area: 3, speed: 40, spread: 28, drag: 0.6, life: 1.8, size: 0.6, colors: ["#ffffff", "#6fdcf0"]}

connections:
  - {signal: toy_used, target: ., action: animate, with: {clip: blow}}
  - {signal: toy_used, target: Spray, action: burst, at: ball, with: {times: 3, every: 0.15}}
  - {signal: toy_used, target: Spray, action: sound, with: {name: geyser, reach: 300}}
