# A windmill, 26 m to its hub. Its sails are a target. They turn, and race for a home run.
entities:
  Tower:
    Mesh: {shape: lathe, points: [[8, 0], [5, 23], [0, 23]], color: "#fff1d6", accent: "#e6d0a8", pattern: bands, pattern_size: 5, faceted: true, segments: 8}
    Collider: {surface: stone}
  Gallery: {Transform: {position: [0, 9, 0]}, Mesh: {shape: cylinder, size: [18, 0.9, 18], color: "#8a5433", segments: 8}, Collider: {}}
  Cap: {Transform: {position: [0, 23, 0]}, Mesh: {shape: lathe, points: [[0, 0], [6, 0], [5.4, 3.5], [3, 6.4], [0, 7.6]], color: "#c9402f", segments: 12}, Collider: {shape: sphere, size: 11.6, offset: [0, 1.4, 0]}}
  Window: {Transform: {position: [0, 14, 5.7]}, Mesh: {size: [2.2, 3.2, 1.4], color: "#59302a"}}
  Hub:
    Transform: {position: [0, 25.5, 7.6]}
    Target: {label: WINDMILL, coins: &pays 5, vanishes: false}
    children:
      Prize: {instance: props/prize.yaml, params: {coins: *pays}, Transform: {position: [0, 0, 2.2], scale: 1.1}}
      Sails:
        Spin: {speed: [0, 0, -22]}
        Mesh: {shape: sphere, size: [3, 3, 4], color: "#8a5433", segments: 8}
        children:
          A: {children: &sail {Arm: {Transform: {position: [0, 7.5, 0]}, Mesh: {size: [0.7, 15, 0.5], color: "#8a5433"}}, Cloth: {Transform: {position: [2.2, 9.4, 0]}, Mesh: {size: [3.8, 11, 0.2], color: "#fffaf0", accent: "#e8705a", pattern: bands, pattern_size: 3.6, glow: 0.2}, Collider: {size: [4.5, 11, 0.4], offset: [-0.3, 0, 0]}}}}
          B: {Transform: {rotation: [0, 0, 90]}, children: *sail}
          C: {Transform: {rotation: [0, 0, 180]}, children: *sail}
          D: {Transform: {rotation: [0, 0, 270]}, children: *sail}
  Flour:
    Transform: {position: [0, 20, 5]}
    Emitter: {count: 22, area: [8, 12, 4], speed: 14, force: [0, -1, 0], drag: 1.6, life: 2.6, size: 4, growth: 2.2, opacity: 0.8, colors: ["#fffaf0"]}

connections:
  # Not until the ball has gone by, since hits meet it where it stands.
  - {signal: home_run, target: Hub/Sails, action: whirl, with: {by: [0, 0, -900], seconds: 3.5, delay: 1.2}}
  - {signal: target_hit, target: Hub/Sails, action: whirl, with: {by: [0, 0, -1800], seconds: 4}}
  - {signal: target_hit, target: Flour, action: burst, with: {times: 2}}
  - {signal: target_hit, target: Flour, action: sound, with: {name: drum-roll, pitch: 0.7, reach: 300}}
