# A stone crusher with a hopper 19 m across. It grinds a hit into nuggets, which is a bonus.
Bonus: {label: CRUSHER, coins: 2}
GroundRule: {call: in-play, label: INTO THE HOPPER}
entities:
  Machine:
    children:
      Base: {Transform: {position: [0, 1.2, 0]}, Mesh: {size: [12, 2.4, 11], color: "#39405c", pattern: panels, pattern_size: 2.4}}
      Hopper:
        Transform: {position: [0, 2.2, 0], rotation: [14, 0, 0]}
        Mesh: {shape: lathe, points: [[5, -1], [9.6, 3.6], [9, 3.6], [6, 1], [0, 1]], color: "#2f9fb8", glow: 0.25, faceted: true, segments: 8}
        Collider: {shape: cylinder, size: [17, 0.4, 17], offset: [0, 1.8, 0], surface: soft}
        children:
          Lip: {Mesh: {shape: lathe, points: [[9.6, 3.4], [10, 4.4], [8.9, 4.4], [8.9, 3.4]], color: "#ffc42e", accent: "#2a2838", pattern: stripes, pattern_size: 3.9, glow: 0.4, segments: 8}}
          Rollers:
            repeat: {layout: row, count: 2, step: [4, 0, 0]}
            Transform: {position: [-2, 1, 0]}
            Spin: {speed: [0, 0, 200]}
            Mesh:
              shape: extrusion
              size: [1, 1, 10]
              points: [[2.2, 0], [1.1, 0.6], [1.1, 1.9], [0, 1.3], [-1.1, 1.9], [-1.1, 0.6], [-2.2, 0], [-1.1, -0.6], [-1.1, -1.9], [0, -1.3], [1.1, -1.9], [1.1, -0.6]]
              color: "#c9d2e3"
              shine: 0.8
      Stack:
        Transform: {position: [8, 7, -8]}
        Mesh: {shape: cylinder, size: [1.8, 14, 1.8], color: "#e8503f", accent: "#fffaf0", pattern: bands, pattern_size: 4, segments: 8}
  Smoke:
    Transform: {position: [8, 14, -8]}
    Emitter: {stream: true, count: 6, speed: 3, spread: 12, force: [0.4, 0.6, 0], drag: 0.2, life: 2.6, size: 1.6, growth: 2.4, opacity: 0.7, colors: ["#fffaf0"]}
  Prize: {instance: props/bonus-coin.yaml, Transform: {position: [0, 14, -9]}}
  Nuggets:
    Transform: {position: [0, 4, 0]}
    Emitter: {style: confetti, count: 36, area: [5, 0, 5], speed: 19, spread: 30, drag: 0.2, life: 2.6, size: 0.8, colors: ["#ffd23c", "#fff3a0"]}

connections:
  - {signal: bonus_hit, target: Nuggets, action: burst, with: {times: 5, every: 0.18}}
  - {signal: bonus_hit, target: Machine, action: wobble, with: {by: [0, 0, 3], times: 9, seconds: 1.6}}
  - {signal: bonus_hit, target: Nuggets, action: sound, with: {name: crunch, reach: 300}}
