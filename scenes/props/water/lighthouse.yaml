# A striped lighthouse on a rock, 46 m high. A home run makes it flash.
entities:
  Rock: {Transform: {position: [0, 2, 0]}, Mesh: {shape: rock, size: [34, 14, 28], color: "#8f897f", faceted: true, segments: 7}}
  Tower: {Transform: {position: [0, 22, 0]}, Mesh: {shape: cylinder, size: [11, 30, 11], taper: 0.65, color: "#fffdf4", accent: "#e8503f", pattern: bands, pattern_size: 15}, Collider: {surface: stone}}
  Gallery: {Transform: {position: [0, 37.4, 0]}, Mesh: {shape: cylinder, size: [10, 0.8, 10], color: "#24407a"}}
  Lamp: {Transform: {position: [0, 40, 0]}, Mesh: {shape: cylinder, size: [5.5, 4.5, 5.5], color: "#ffe27a", glow: 1.4}, Light: {color: "#ffe27a", range: 0, halo: 9}}
  Cap: {Transform: {position: [0, 44.2, 0]}, Mesh: {shape: cone, size: [8, 4, 8], color: "#e8503f"}}
connections:
  - {signal: home_run, target: Lamp, action: flash}
