# The drawn ball, of radius 1. BallPictureSystem scales and dresses it.
Mesh: {shape: sphere, size: 2, segments: 16, glow: 0.75, shine: 0.5, outline: 1.5, haze: 0, shadow: false, sharp: true}
entities:
  Seams:
    children:
      Upper:
        Transform: {position: [0, 0.55, 0]}
        Mesh: &seam {shape: torus, size: [1.76, 0.13, 1.76], segments: 8, color: "#e0453a", glow: 0.6, shadow: false, sharp: true}
      Lower:
        Transform: {position: [0, -0.55, 0]}
        Mesh: *seam
  Rim:                         # behind the ball, with SAFE COLOURS: light inside dark shows on any colour
    Mesh: &rim {shape: disc, size: 2.8, segments: 16, glow: 1, haze: 0, shadow: false, sharp: true}
    children:
      Dark: {Transform: {position: [0, -0.2, 0]}, Mesh: {<<: *rim, size: 3.6, color: "#0b0a1c"}}
  Glow:
    Light: {range: 2.5}
