# The pigs' mud bath, 25 m by 21 m. A hit into it is a bonus.
GroundRule: {call: in-play, label: INTO THE STY}
entities:
  Bank: {Mesh: {shape: lathe, size: [1, 1, 0.85], points: [[14.5, 0], [13.8, 1.3], [12.2, 0.3]], color: "#c98d55", glow: 0.3, segments: 14}, Collider: {surface: soft}}
  Mud:
    Bonus: {label: MUD BATH, coins: 2}
    Transform: {position: [0, 0.4, 0]}
    Mesh: {shape: disc, size: [25, 1, 21.4], color: "#7a4a2c", accent: "#9c6438", pattern: mottle, pattern_size: 6, shine: 0.8, glow: 0.5, segments: 14, shadow: false}
    Collider: {shape: mesh, surface: soft}
  Pigs:
    instance: props/farm/pig.yaml
    Transform: {scale: 1.4}
    Sway: {angle: [0, 12, 10], period: 3.5}
    repeat: {layout: ring, count: 3, radius: 8, from: -75, to: 75, jitter: {yaw: 25, scale: [0.8, 1.2]}}
  Notice:
    Transform: {position: [0, 6.5, -13]}
    Mesh: {shape: extrusion, size: [1, 1, 0.5], points: [[-7, 2], [-7, -2], [-0.5, -2], [-0.5, -6.5], [0.5, -6.5], [0.5, -2], [7, -2], [7, 2]], color: "#fff1d6", glow: 0.5}
    children:
      Words: {Transform: {position: [0, 0, 0.3]}, Sign: {text: MUD BATH, height: 2.8, width: 12.5, color: "#c9402f", glow: 0.6}}
  Splat:
    Transform: {position: [0, 0.5, 0]}
    Emitter: {count: 90, area: [2, 0, 2], speed: 21, spread: 34, force: [0, -20, 0], drag: 0.3, life: 1.7, size: 0.7, colors: ["#3f2414", "#5c351c", "#c98d55"]}

connections:
  - {signal: bonus_hit, target: Splat, action: burst, at: ball}
  - {signal: bonus_hit, target: Pigs, action: hop, with: {height: 3, times: 3}}
  - {signal: bonus_hit, target: Splat, action: sound, with: {name: oink, reach: 300}}
