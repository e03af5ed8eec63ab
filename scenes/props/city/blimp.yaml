# An airship, 46 m long, flying along +x.
entities:
  Bag: {Mesh: {shape: sphere, size: [46, 15, 15], color: "#f3f6ff", glow: 0.4, shine: 0.5, segments: 14, shadow: false}}
  Fins: {Transform: {position: [-20, 0, 0]}, Mesh: {shape: extrusion, size: [1, 1, 0.6], points: [[-5, -8], [0, -8], [7, 0], [0, 8], [-5, 8], [-3, 0]], color: "#e8503f", shadow: false}}
  Cabin: {Transform: {position: [2, -8, 0]}, Mesh: {size: [10, 2.6, 3], color: "#27407a", shadow: false}}
  Words: {Transform: {position: [1, -1, 7.8]}, Sign: {text: FULL OF BEANS, height: 5, width: 31, color: "#27407a"}}
