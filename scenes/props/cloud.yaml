# A heaped cloud, about 130 m wide.
params: {color: "#ffffff", glow: 0.72}
groups: [clouds]  # which a Mood darkens

Mesh: &puff {shape: sphere, size: [130, 22, 46], color: $color, glow: $glow, haze: 0.3, shadow: false, segments: 12}
entities:
  Top:
    Transform: {position: [-6, 13, 0]}
    Mesh: {<<: *puff, size: [54, 44, 42]}
  Left:
    Transform: {position: [-36, 7, 3]}
    Mesh: {<<: *puff, size: [38, 27, 32]}
  Right:
    Transform: {position: [28, 8, 3]}
    Mesh: {<<: *puff, size: [44, 32, 34]}
