# A leaning clock tower, 34 m high. It is always a few minutes to midnight, until a home run spins the hands.
# The clock is a target, and strikes.
entities:
  Shaft:
    Mesh:
      shape: extrusion
      size: [1, 1, 6]
      points: [[-4.4, 0], [4.4, 0], [2.4, 9], [3.6, 18], [-2.4, 18.4], [-3.4, 9]]
      color: "#8a80b8"
      pattern: bricks
      pattern_size: 4
    Collider: {surface: stone}
  Slit: {Transform: {position: [-0.3, 11.5, 3]}, Mesh: {shape: capsule, size: [1.4, 3.6, 0.4], color: "#ffd45c", glow: 1.1, segments: 8}}
  Head:
    Transform: {position: [0.9, 21.6, 0], rotation: [0, 0, -7]}
    Mesh: {size: [9, 8.6, 8], round: 0.7, color: "#6d55a8"}
    Collider: {shape: box, surface: bell}
    Target: {label: CLOCK, coins: &pays 6, vanishes: false}
    children:
      Prize: {instance: props/prize.yaml, params: {coins: *pays}, Transform: {position: [-4.8, -4.2, 5], scale: 0.85}}
      Spire:
        Transform: {rotation: [0, 45, 0]}
        Mesh: {shape: lathe, points: [[0, 4], [8, 4], [4, 6], [1.6, 9], [0, 13.5]], segments: 4, faceted: true, color: "#2b6f80"}
        Collider: {shape: cone, size: [10, 9, 10], offset: [0, 8.5, 0], surface: stone}
      Dial:
        Transform: {position: [0, 0, 4.1], rotation: [90, 0, 0]}
        Mesh: {shape: disc, size: 7.2, color: "#d6ffb8", glow: 1.05}
        Light: {color: "#4f8a5a", range: 0, halo: 9}
        children:
          Bezel: {Mesh: {shape: torus, size: [7.9, 0.6, 7.9], color: "#e8b04a"}}
          Hours:
            repeat: {layout: ring, count: 12, radius: 2.85}
            Mesh: {shape: plane, size: [0.3, 1, 0.7], color: "#241b45", layer: 2}
      HourHand:
        Transform: {position: [0, 0, 4.3]}
        Mesh: &hand {shape: extrusion, size: [1, 0.7, 0.1], points: [[0, -0.8], [0.42, 0.6], [0, 3.1], [-0.42, 0.6]], color: "#241b45"}
      MinuteHand: {Transform: {position: [0, 0, 4.4], rotation: [0, 0, 48]}, Mesh: {<<: *hand, size: [0.8, 1, 0.1]}}
  Bats:
    Transform: {position: [1, 26, 2]}
    Emitter: {style: confetti, count: 22, area: 5, speed: 16, spread: 100, force: [0, 3, 0], life: 3, size: 1.6, colors: ["#1a1338", "#c58aff"]}

connections:
  - {signal: home_run, target: Head/MinuteHand, action: whirl, with: {by: [0, 0, -1440], seconds: 3}}
  - {signal: home_run, target: Head/HourHand, action: whirl, with: {by: [0, 0, -360], seconds: 3}}
  - {signal: target_hit, target: Bats, action: burst, with: {times: 3, every: 0.6}}
  - {signal: target_hit, target: Head/MinuteHand, action: whirl, with: {by: [0, 0, 2160], seconds: 3}}
  - {signal: target_hit, target: Head, action: sound, with: {name: hit-bell, pitch: 0.75, delay: 0.6, reach: 300}}
  - {signal: target_hit, target: Head, action: sound, with: {name: hit-bell, pitch: 0.5, delay: 1.2, reach: 300}}
