# A sheep, 4 m long, that looks along +z.
Mesh: {shape: extrusion, size: [1, 1, 1.8], points: [[-0.9, 0], [-0.5, 0], [-0.5, 1], [0.5, 1], [0.5, 0], [0.9, 0], [0.9, 1.4], [-0.9, 1.4]], color: "#3b2f3a"}
entities:
  Fleece: {Transform: {position: [0, 2, 0]}, Mesh: {shape: rock, size: [3.1, 2.7, 3.9], color: "#fffaf0", glow: 0.5, segments: 8}}
  Head: {Transform: {position: [0, 2.4, 1.9]}, Mesh: {shape: extrusion, size: [1, 1, 0.9], color: "#4a3b48", points: [[-0.3, -0.8], [0.3, -0.8], [0.6, 0.2], [1.3, 0], [1.2, 0.4], [0.4, 0.7], [-0.4, 0.7], [-1.2, 0.4], [-1.3, 0], [-0.6, 0.2]]}}
  Eyes: {Transform: {position: [0, 2.55, 2.37]}, Sign: {text: o o, height: 0.55, glow: 1}}
