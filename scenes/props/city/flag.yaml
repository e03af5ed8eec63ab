# A flag that streams downwind, on a pole 14 m high.
params: {color: "#e8503f", accent: "#ffffff"}
entities:
  Pole: {Transform: {position: [0, 7, 0]}, Mesh: {shape: cylinder, size: [0.35, 14, 0.35], color: "#f3ead8", segments: 5}, Collider: {surface: metal}}
  Cloth:
    Transform: {position: [0, 12.3, 0]}
    WindVane: {}
    Mesh: {shape: flag, size: [5.6, 3.2, 0.1], taper: 0.25, color: $color, accent: $accent, pattern: bands, pattern_size: 2.2, flutter: 0.9, glow: 0.3}
