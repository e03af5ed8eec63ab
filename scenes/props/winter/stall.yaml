# A lit market stall, 6 m wide.
params: {awning: "#e8404f"}

Mesh: {shape: extrusion, size: [1, 1, 3.6], points: [[-2.6, 0], [2.6, 0], [2.6, 3.4], [-2.6, 3.4]], color: "#c2703f", pattern: planks, pattern_size: 2.4, glow: 0.3}
entities:
  Hatch: {Transform: {position: [0, 2.1, 0]}, Mesh: {size: [4.2, 1.5, 3.7], color: "#ffd06a", glow: 1.1, shadow: false}}
  Roof: {Mesh: {shape: extrusion, size: [1, 1, 4.6], points: [[-3.3, 3.2], [3.3, 3.2], [0, 5.4]], color: $awning, accent: "#ffffff", pattern: stripes, pattern_size: 1.3, glow: 0.45}}
