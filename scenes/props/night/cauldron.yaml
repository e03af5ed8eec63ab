# A witch's cauldron, 16 m across, on the boil. A hit into the brew is a bonus.
entities:
  Pot:
    Mesh: {shape: lathe, points: [[4.5, 0.3], [7.6, 1.4], [8.4, 3], [7.6, 4.5], [8.4, 4.9], [8.2, 5.5], [7.2, 5.4], [7, 4.4]], color: "#4a3f78", shine: 0.8, glow: 0.2, segments: 16}
    Collider: {shape: cylinder, size: [16, 4.4, 16], offset: [0, 2.2, 0], surface: bell}
    GroundRule: {call: in-play, label: OFF THE CAULDRON}
  Brew:
    Transform: {position: [0, 4.8, 0]}
    Spin: {speed: [0, 25, 0]}
    Mesh: {shape: disc, size: 14.6, color: "#6fe83f", accent: "#d8ff8a", pattern: dots, pattern_size: 0.2, glow: 1.1, segments: 16, shadow: false}
    children:
      Ladle: {Mesh: {shape: tube, size: 0.8, path: [[3.5, -0.5, 0], [6.5, 7, 0]], color: "#c9955c", glow: 0.4, segments: 5}}
  Surface:
    Bonus: {label: POTION, coins: 2}
    Collider: {shape: cylinder, size: [15, 0.4, 15], offset: [0, 4.6, 0], surface: water}
    GroundRule: {call: in-play, label: INTO THE CAULDRON}
  Fire:
    repeat: {layout: ring, count: 7, radius: 7.8}
    Mesh: {shape: extrusion, size: [1, 1, 0.4], points: [[-2.4, 0], [2.4, 0], [2, 2], [1, 1.1], [0, 3], [-1, 1.1], [-2, 2.2]], color: "#ff9440", glow: 1.4, flutter: 0.5, shadow: false}
  Bubbles:
    Transform: {position: [0, 5, 0]}
    Emitter: &bubbles {stream: true, count: 12, area: [9, 0, 9], speed: 3, spread: 15, force: [0, 1, 0], life: 4, size: 1, growth: 1.8, opacity: 0.7, colors: ["#b6ff7a", "#6fe83f"]}
  Eruption:
    Transform: {position: [0, 5, 0]}
    Emitter: {<<: *bubbles, stream: false, count: 50, area: [6, 0, 6], speed: 22, spread: 25, force: [0, -14, 0], drag: 0.4, life: 2, size: 1.2, growth: 1, opacity: 1, colors: ["#b6ff7a", "#6fe83f", "#c58aff"]}
  Spirit: {instance: props/night/ghost.yaml, params: {color: "#d8ff8a"}, visible: false, Transform: {position: [0, 3, 0], scale: 1.3}}

connections:
  - {signal: bonus_hit, target: Eruption, action: burst, with: {times: 2, every: 0.2}}
  - {signal: bonus_hit, target: Spirit, action: reveal, with: {seconds: 3}}
  - {signal: bonus_hit, target: Spirit, action: pop, with: {by: [0, 8, 0], seconds: 3}}
  - {signal: bonus_hit, target: Eruption, action: sound, with: {name: brew, reach: 300}}
