# A garden trampoline, 22 m across, that throws a hit over the rooftops.
GroundRule: {call: in-play, label: OFF THE TRAMPOLINE}
Animation:
  playing: idle
  clips:
    idle:
      loop: true
      keys:
        - {at: 0, target: Jumper, position: &down [7, 2.6, -3], scale: &squashed [1.25, 0.7, 1.25]}
        - {at: 0.6, target: Jumper, position: [7, 9.5, -3], scale: [0.95, 1.1, 0.95], ease: out}
        - {at: 1.2, target: Jumper, position: *down, scale: *squashed, ease: in}
    boing:
      then: idle
      keys:
        - {at: 0, target: Bed, scale: 1}
        - {at: 0.08, target: Bed, scale: [1.1, 0.45, 1.1], ease: out}
        - {at: 0.25, target: Bed, scale: [0.94, 1.4, 0.94]}
        - {at: 0.45, target: Bed, scale: [1.03, 0.8, 1.03]}
        - {at: 0.7, target: Bed, scale: 1, ease: overshoot}
        - {at: 0.1, target: Jumper, position: *down, rotation: [0, 0, 0], scale: *squashed}
        - {at: 1.1, target: Jumper, position: [7, 20, -3], rotation: [0, 0, 360], scale: 1, ease: out}
        - {at: 2.1, target: Jumper, position: *down, rotation: [0, 0, 720], scale: *squashed, ease: in}
        - {at: 2.11, target: Jumper, rotation: [0, 0, 0], ease: step}
entities:
  Spring:
    Trampoline: {bounce: 1.2, least: 36, touches: 1}
    Collider: {shape: cylinder, size: [22, 0.02, 22], offset: [0, 2.9, 0], surface: rubber}
  # It covers the spring's edge, which would fire a hit back at the field.
  Frame: {Collider: {shape: cylinder, size: [22.6, 0.7, 22.6], offset: [0, 2.555, 0], surface: soft}}
  Bed:
    children:
      Mat: {Transform: {position: [0, 2.9, 0]}, Mesh: &mat {shape: disc, size: 20, color: "#27407a", segments: 20}}
      Ring: {Transform: {position: [0, 2.95, 0]}, Mesh: {<<: *mat, size: 11, color: "#fff6e4", glow: 0.4, layer: 1, shadow: false}}
      Spot: {Transform: {position: [0, 3, 0]}, Mesh: {<<: *mat, size: 7.5, color: "#ff4a4a", glow: 0.4, layer: 2, shadow: false}}
      Pad:
        Transform: {position: [0, 2.9, 0]}
        Mesh: {shape: lathe, points: [[11, -0.7], [11.3, 0], [10.9, 0.5], [9.6, 0.5], [9.2, -0.1]], color: "#3f9bff", accent: "#ffd21f", pattern: planks, pattern_size: 17, glow: 0.3, shine: 0.5, segments: 20}
      Legs:
        repeat: {layout: ring, count: 6, radius: 10}
        Mesh: {shape: tube, size: 0.5, path: [[-2, 2.6, 0], [-1.6, 0.2, 0], [1.6, 0.2, 0], [2, 2.6, 0]], color: "#dfe6f0", segments: 4}
  Jumper: {Crowd: {columns: 1, height: 3.6, fill: 1, colors: ["#ff9a2e"]}}
  Stars:
    Transform: {position: [0, 3.4, 0]}
    Emitter: {style: confetti, count: 50, speed: 26, spread: 55, force: [0, -9, 0], drag: 1.6, life: 1.8, size: 0.7, colors: ["#ffd21f", "#ffffff", "#3f9bff", "#ff4a4a"]}

connections:
  - {signal: toy_used, target: ., action: animate, with: {clip: boing}}
  - {signal: toy_used, target: Stars, action: burst, at: ball}
  - {signal: toy_used, target: Stars, action: sound, with: {name: trampoline, reach: 300}}
