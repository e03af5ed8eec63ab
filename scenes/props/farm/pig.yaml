# A pig, 4 m long, that looks along +z.
entities:
  Body: {Transform: {position: [0, 1.3, 0]}, Mesh: &skin {shape: sphere, size: [3, 2.7, 4], color: "#ffaab4", glow: 0.45, segments: 10}}
  Snout: {Transform: {position: [0, 1.3, 2], rotation: [90, 0, 0]}, Mesh: {<<: *skin, shape: cylinder, size: [1.2, 0.7, 0.9], color: "#f57f96", segments: 6}}
  Eyes: {repeat: {layout: row, count: 2, step: [1.1, 0, 0]}, Transform: {position: [-0.55, 2, 1.5]}, Mesh: {shape: sphere, size: [0.26, 0.36, 0.26], color: "#1d2448", segments: 5}}
  Ears: {Transform: {position: [0, 2.2, 1]}, Mesh: {<<: *skin, shape: extrusion, size: [1, 1, 0.2], points: [[-1.1, -0.3], [1.1, -0.3], [1.4, 1], [0.3, 0.3], [-0.3, 0.3], [-1.4, 1]], color: "#f57f96"}}
