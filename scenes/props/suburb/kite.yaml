# A kite 30 m up and 12 m toward +x, on a string that starts at the origin.
params: {color: "#ff4f7a", accent: "#ffd447"}

Sway: {angle: [2, 0, 5], period: 5}
entities:
  String: {Mesh: {shape: tube, size: 0.1, path: [[0, 0, 0], [5, 9, 0], [9, 19, 0], [12, 30, 0]], glow: 0.6}}
  Sail:
    Transform: {position: [12, 30, 0.3], rotation: [0, 0, 22]}
    Mesh: &sail {shape: extrusion, size: [1, 1, 0.1], points: [[0, 2.8], [-2.6, 0], [0, -4.4], [2.6, 0]], color: $color, accent: $accent, pattern: checks, pattern_size: 10, glow: 0.6}
    children:
      Tail:
        Transform: {position: [0, -4.3, 0], rotation: [0, 0, -62]}
        Mesh: {shape: flag, size: [8, 0.7, 0.1], taper: 0.4, color: $accent, accent: $color, pattern: stripes, pattern_size: 2, flutter: 1.6, glow: 0.6}
