Mesh: {shape: sphere, size: [0.17, 0.21, 0.09], glow: 0.6, outline: 0.8, segments: 14, shadow: false}
entities:
  Pupil:
    Transform: {position: [0, 0, 0.033]}
    Mesh: {shape: sphere, size: [0.095, 0.125, 0.045], color: "#1d1a33", segments: 10, shadow: false}
  Glint:
    Transform: {position: [0.018, 0.028, 0.052]}
    Mesh: {shape: sphere, size: [0.034, 0.034, 0.015], glow: 1, segments: 8, shadow: false}
