# A cart with a striped umbrella, 2 m high.
entities:
  Box: {Transform: {position: [0, 0.55, 0]}, Mesh: {size: [1.2, 0.65, 0.7], round: 0.08, color: "#dfe6f0", shine: 0.6}}
  Words: {Transform: {position: [0, 0.6, 0.36]}, Sign: {text: FRANKS, height: 0.26, color: "#e8503f"}}
  Wheels: {repeat: {layout: row, count: 2, step: [0.7, 0, 0]}, Transform: {position: [-0.35, 0.2, 0], rotation: [90, 0, 0]}, Mesh: {shape: cylinder, size: [0.4, 0.8, 0.4], color: "#27407a", segments: 10}}
  Pole: {Transform: {position: [0, 1.25, 0]}, Mesh: {shape: cylinder, size: [0.04, 0.8, 0.04], color: "#dfe6f0", segments: 5}}
  Umbrella: {Transform: {position: [0, 1.78, 0]}, Mesh: {shape: dome, size: [1.6, 0.4, 1.6], color: "#ffd447", accent: "#e8503f", pattern: stripes, pattern_size: 0.45, segments: 12}}
