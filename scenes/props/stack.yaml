# A pyramid of ten loose pieces, 9 m wide and high, that a home run topples. Hits pass through it.
params: {shape: box, color: "#e8503f", accent: "#fffaf0", top: "#ffd447", pattern: bands, pattern_size: 1.5, glow: 0.25}
entities:
  Pieces:
    repeat:
      layout: points
      points: [[-3.6, 1.1, 0], [-1.2, 1.1, 0], [1.2, 1.1, 0], [3.6, 1.1, 0], [-2.4, 3.3, 0], [0, 3.3, 0], [2.4, 3.3, 0], [-1.2, 5.5, 0], [1.2, 5.5, 0]]
    Mesh: &look {shape: $shape, size: 2.2, color: $color, accent: $accent, pattern: $pattern, pattern_size: $pattern_size, glow: $glow, segments: 12}
    Collider: {}
    RigidBody: &loose {asleep: true, mass: 20, gravity: [0, -22, 0], bounce: 0.15, spin_drag: 0.6}
  Top:
    Transform: {position: [0, 7.7, 0]}
    Mesh: {<<: *look, color: $top}
    Collider: {}
    RigidBody: *loose
