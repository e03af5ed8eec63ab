# A full moon, 1 m across: scale it, and face it to the field.
Light: {color: "#6f62b0", range: 0, halo: 420}
entities:
  Face:
    Transform: {rotation: [90, 0, 0]}
    Mesh: &face {shape: disc, color: "#fff0b8", glow: 1, haze: 0, shadow: false, segments: 24}
    children:
      Sea: {Transform: {position: [0.17, 0.01, -0.2]}, Mesh: &sea {<<: *face, size: 0.24, color: "#ecd596", segments: 10}}
      Lake: {Transform: {position: [-0.2, 0.01, -0.24]}, Mesh: {<<: *sea, size: 0.13}}
      Bay: {Transform: {position: [0.33, 0.01, 0.08]}, Mesh: {<<: *sea, size: 0.12}}
      Marsh: {Transform: {position: [-0.16, 0.01, 0.1]}, Mesh: {<<: *sea, size: 0.2}}
      Pond: {Transform: {position: [0.12, 0.01, 0.27]}, Mesh: {<<: *sea, size: 0.08}}
