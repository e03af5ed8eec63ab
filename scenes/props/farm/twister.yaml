# A small twister, 34 m high, that sways with a cow aboard. It flings any hit that flies into it.
entities:
  Column:
    Sway: {offset: [3, 0, 0], angle: [0, 0, 4], period: 7}
    children:
      Updraught:
        Area: {shape: cylinder, size: [14, 29, 14], offset: [0, 19.5, 0]}
        Booster: {times: 0.9, up: 24, onward: 3}
      Funnel:
        Spin: {speed: [0, 260, 0]}
        children:
          Core:
            Mesh: {shape: lathe, points: [[0.6, 0], [2.4, 7], [4.2, 16], [6, 25], [9, 33], [0, 32]], color: "#8f86b0", accent: "#c9bcd6", pattern: bands, pattern_size: 5, glow: 0.45, opacity: 0.66, segments: 10}
          Low: {Transform: {position: [0.6, 8, 0], rotation: [0, 0, 12]}, Mesh: &gust {shape: torus, size: [8, 0.9, 8], color: "#fff6e4", glow: 0.7, segments: 10, shadow: false}}
          Middle: {Transform: {position: [-0.8, 16, 0], rotation: [10, 0, -6]}, Mesh: {<<: *gust, size: [12, 1.1, 12]}}
          High: {Transform: {position: [0, 24, 0.9], rotation: [-9, 0, 6]}, Mesh: {<<: *gust, size: [15.5, 1.3, 15.5]}}
          Top: {Transform: {position: [0.8, 32, 0], rotation: [4, 0, -7]}, Mesh: {<<: *gust, size: [21, 1.8, 21]}}
      Cargo:
        Spin: {speed: [0, 110, 0]}
        children:
          Cow:
            GroundRule: {call: in-play, label: OFF THE FLYING COW}
            instance: props/farm/cow.yaml
            Transform: {position: [11.5, 27, 0], rotation: [-15, 180, 20], scale: 2.8}
          Bale: {Transform: {position: [-7.5, 15, 0], rotation: [60, 0, 20]}, Mesh: {shape: cylinder, size: [3, 2.8, 3], color: "#f5c552", segments: 8}}
      Straw:
        Transform: {position: [0, 4, 0]}
        Emitter: &straw {stream: true, style: confetti, count: 24, area: [4, 0, 4], speed: 13, spread: 28, force: [0, 1, 0], drag: 0.3, life: 2.4, size: 0.7, colors: ["#ffd447", "#6fae3c"]}
      Chaff:
        Transform: {position: [0, 16, 0]}
        Emitter: {<<: *straw, stream: false, count: 60, area: [6, 18, 6], speed: 26, spread: 100, force: [0, -3, 0], drag: 1.4, size: 1}

connections:
  - {signal: toy_used, target: Column/Chaff, action: burst, with: {times: 3, every: 0.2}}
  - {signal: toy_used, target: Column/Funnel/Core, action: wobble, with: {by: [0, 0, 9]}}
  - {signal: toy_used, target: Column/Chaff, action: sound, with: {name: twister, reach: 300}}
  - {signal: toy_used, target: Column/Chaff, action: sound, with: {name: moo, pitch: 1.4, reach: 300, delay: 0.5}}
