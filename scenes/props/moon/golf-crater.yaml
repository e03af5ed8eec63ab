# A crater, 44 m across, kept as a putting green. A hit that comes down in it is a bonus.
Bonus: {label: HOLE IN ONE, coins: 3}
GroundRule: {call: in-play, label: ON THE GREEN}
entities:
  Rim: {Mesh: {shape: lathe, points: [[22, 0], [19.4, 2.6], [18, 3], [16.6, 0.3]], color: "#c9c6e6", faceted: true, segments: 14}}
  Lamps: {Transform: {position: [0, 3, 0]}, Spin: {speed: [0, 20, 0]}, Mesh: {shape: torus, size: [37.6, 0.8, 37.6], color: "#fff27a", accent: "#ff8a3c", pattern: stripes, pattern_size: 7.383, glow: 1.2, segments: 14, shadow: false}}
  Green:
    Transform: {position: [0, 0.3, 0]}
    Mesh: {shape: disc, size: 34, color: "#5fd65a", accent: "#48b84f", pattern: checks, pattern_size: 8, glow: 0.55, layer: 5, segments: 14, shadow: false}
    Collider: {shape: cylinder, size: [33.6, 0.2, 33.6], surface: soft}
  Cup: {Transform: {position: [0, 0.35, 0]}, Mesh: {shape: disc, size: 6, color: "#15123a", layer: 6, segments: 10, shadow: false}}
  Pin:
    Mesh: {shape: lathe, points: [[0.45, 0], [0.45, 34], [1.1, 35], [0, 36]], color: "#ffffff", accent: "#f0454f", pattern: bands, pattern_size: 6, glow: 0.5, segments: 6}
    children:
      Flag: {Transform: {position: [0, 29.5, 0]}, Mesh: {shape: flag, size: [14, 8, 0.2], taper: 0.1, color: "#f0454f", glow: 0.7, flutter: 1}}
      Prize: {instance: props/bonus-coin.yaml, params: {coins: 3}, Transform: {position: [0, 11, 0.8]}}
  Confetti:
    Emitter: {style: confetti, count: 60, speed: 24, spread: 35, force: [0, -5, 0], drag: 0.6, life: 3, size: 0.5, colors: ["#7dee5a", "#fff27a", "#ffffff", "#ff7ac8"]}

connections:
  - {signal: bonus_hit, target: Confetti, action: burst, at: ball, with: {times: 3, every: 0.25}}
  - {signal: bonus_hit, target: Pin, action: wobble, with: {by: [0, 0, 14]}}
  - {signal: bonus_hit, target: Lamps, action: flash}
  - {signal: bonus_hit, target: Confetti, action: sound, with: {name: hole-in-one, reach: 300}}
