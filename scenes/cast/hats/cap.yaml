# A hat's origin is the middle of the head, whose radius is 0.33.
params: {color: "#e8503f"}
entities:
  Crown:
    Transform: {position: [0, 0.27, -0.01]}
    Mesh: {shape: dome, size: [0.65, 0.24, 0.65], color: $color, outline: 1.6, segments: 22}
  Peak:
    Transform: {position: [0, 0.19, 0.29], rotation: [-8, 0, 0]}
    Mesh: {shape: sphere, size: [0.48, 0.05, 0.42], color: $color, outline: 1.6, segments: 20}
  Badge:
    Transform: {position: [0, 0.275, 0.262], rotation: [-38, 0, 25]}
    Mesh: {shape: sphere, size: [0.08, 0.12, 0.03], segments: 8}
  Button:
    Transform: {position: [0, 0.39, 0]}
    Mesh: {shape: sphere, size: 0.06, segments: 8}
