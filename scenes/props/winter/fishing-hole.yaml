# A hole in the ice, 16 m across. A hit that drops in is a bonus, and a big fish leaps for it.
Bonus: {label: GONE FISHING, coins: 2}
Animation:
  playing: lurk
  clips:
    lurk:
      loop: true
      keys:
        - {at: 0, target: Fish, position: [2, -5, 0], rotation: [0, 0, 80], scale: 1}
        - {at: 1.2, target: Fish, position: [2, -0.6, 0], rotation: [0, 0, 70]}
        - {at: 2.6, target: Fish, position: [2, -1, 0], rotation: [0, 0, 95]}
        - {at: 3.8, target: Fish, position: [2, -5, 0], rotation: [0, 0, 80]}
    leap:
      then: lurk
      keys:
        - {at: 0, target: Fish, position: [-4, -4, 0], rotation: [0, 0, 80], scale: 1.2}
        - {at: 0.8, target: Fish, position: [0, 8, 0], rotation: [0, 0, 10], ease: out}
        - {at: 1.7, target: Fish, position: [4, -6, 0], rotation: [0, 0, -90], ease: in}
entities:
  Water:
    Transform: {position: [0, 0.2, 0]}
    Mesh: {shape: disc, size: 16, color: "#1457b8", shader: shaders/water.glsl, uniforms: {ripple: 3, crest: "#7fd0ff"}, glow: 0.7, layer: 5, segments: 12, shadow: false}
    Collider: {shape: cylinder, size: [15.6, 0.2, 15.6], surface: water}
  Rim: {Mesh: {shape: lathe, points: [[9, 0], [8.6, 0.8], [7.9, 0.7], [7.7, 0.1]], color: "#bfe6ff", glow: 0.5, faceted: true, segments: 12}}
  Fish:
    Transform: {position: [2, -5, 0]}
    Mesh: {shape: sphere, size: [7, 3.8, 2.2], color: "#ff8a2c", accent: "#ffc93c", pattern: dots, pattern_size: 0.8, glow: 0.5, shine: 0.7, segments: 10}
    children:
      Fins: {Mesh: {shape: extrusion, size: [1, 1, 0.4], points: [[-3, 0], [-5.4, -2], [-4.6, 0], [-5.4, 2], [-3, 0.4], [-1.4, 1.2], [-1.4, 2.9], [1.2, 1.6], [0, -2.6]], color: "#e8404f", glow: 0.5}}
      Eyes: {Transform: {position: [2, 0.5, 0]}, Mesh: {shape: sphere, size: [1.2, 1.2, 2.3], color: "#ffffff", glow: 0.8, segments: 8}}
      Pupils: {Transform: {position: [2.1, 0.5, 0]}, Mesh: {shape: sphere, size: [0.65, 0.65, 2.5], color: "#1d2448", segments: 6}}
  Rod:
    Transform: {position: [-5, 0, -8.5]}
    Sway: {angle: [4, 0, 0], period: 2.4}
    Mesh: {shape: tube, size: 0.4, taper: 0.4, path: [[0, 0, 0], [0.6, 6, 2], [1.8, 9.4, 5], [3, 10, 8]], color: "#7d4a2f", segments: 5}
    children:
      Line: {Transform: {position: [3, 5.2, 8]}, Mesh: {size: [0.08, 9.6, 0.08], color: "#ffffff", glow: 1, shadow: false}}
      Float: {Transform: {position: [3, 0.7, 8]}, Mesh: {shape: sphere, size: 1.3, color: "#e8404f", glow: 0.6, segments: 8}}
  Prize: {instance: props/bonus-coin.yaml, Transform: {position: [1, 10, -6], scale: 0.7}}

connections:
  - {signal: bonus_hit, target: ., action: animate, with: {clip: leap}}
  - {signal: bonus_hit, target: Rod, action: wobble, with: {by: [16, 0, 0], times: 6}}
  - {signal: bonus_hit, target: Water, action: sound, with: {name: fish-leap, delay: 0.2, reach: 300}}
