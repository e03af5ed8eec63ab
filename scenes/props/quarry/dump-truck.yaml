# A loaded truck, 14 m long, driving along +z.
entities:
  Chassis: {Transform: {position: [0, 2.8, 0]}, Mesh: {size: [5.4, 1.6, 13], color: "#39405c"}}
  Wheels: {repeat: {layout: row, count: 2, step: [0, 0, 7.6]}, Transform: {position: [0, 2.1, -3.8], rotation: [0, 0, 90]}, Mesh: {shape: cylinder, size: [4.2, 7, 4.2], color: "#2a2838", segments: 10}}
  Hubs: {repeat: {layout: row, count: 2, step: [0, 0, 7.6]}, Transform: {position: [0, 2.1, -3.8], rotation: [0, 0, 90]}, Mesh: {shape: cylinder, size: [1.8, 7.2, 1.8], color: "#ffc42e", segments: 6}}
  Cab: {Transform: {position: [0, 5.6, 4.6]}, Mesh: {size: [5.2, 4, 3.8], round: 0.5, segments: 8, color: "#ffc42e"}}
  Glass: {Transform: {position: [0, 6.3, 4.9]}, Mesh: {size: [5.4, 1.6, 2.6], color: "#8fd0f0", glow: 0.4}}
  Bed: {Transform: {position: [0, 6.2, -2.4]}, Mesh: {size: [6.8, 3.8, 9.4], color: "#ff9a2e", pattern: stripes, pattern_size: 2.4}}
  Rubble: {Transform: {position: [0, 8, -2.4]}, Mesh: {shape: rock, size: [6, 4, 8.6], color: "#e0c9a0", faceted: true, segments: 6}}
