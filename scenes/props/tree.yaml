# A round-headed tree, about 12 m high.
params: {leaves: "#4f9e45", light: "#6cb84e", bark: "#7b5236"}

entities:
  Trunk:
    Transform: {position: [0, 2.6, 0]}
    Mesh: {shape: cylinder, size: [1.3, 5.2, 1.3], taper: 0.6, color: $bark, segments: 5}
    Collider: {shape: cylinder, size: [1.1, 5.2, 1.1]}
  Crown:
    Transform: {position: [0, 7.4, 0]}
    Mesh: {shape: rock, size: [9.5, 7.4, 9], color: $leaves, seed: 2}
    Collider: {shape: sphere, size: 8.2, surface: leaves}
  Top:
    Transform: {position: [1.1, 10, 0.9]}
    Mesh: {shape: rock, size: [6, 5, 6], color: $light, seed: 5}
    Collider: {shape: sphere, size: 5.4, surface: leaves}
