# An ancient bean in a stone cap, 20 m high. Its eyes blaze for a home run.
entities:
  Head:
    Transform: {position: [0, 8, 0]}
    Mesh: &stone {size: [9.4, 19, 8], round: 2.8, color: "#a8909e", pattern: speckle, pattern_size: 14}
    Collider: {shape: box, surface: stone}
  Brow: {Transform: {position: [0, 13.4, 3.9]}, Mesh: {<<: *stone, size: [8.4, 1.6, 2.2], round: 0.6}}
  Nose:
    Transform: {position: [0, 7.6, 4], rotation: [0, -90, 0]}
    Mesh: {shape: extrusion, size: [1, 1, 2.3], points: [[0, 0], [2.4, 0], [2.4, 0.8], [0.7, 5.4], [0, 5.4]], color: "#bda5b0"}
  Mouth: {Transform: {position: [0, 5.4, 3.9]}, Mesh: {size: [4.8, 0.8, 0.6], color: "#3d2845"}}
  Ears: {Transform: {position: [0, 10.4, 0]}, Mesh: {<<: *stone, size: [11.4, 5.6, 1.8], round: 0.8}}
  Cap: {Transform: {position: [0, 18, 0]}, Mesh: {shape: dome, size: [10, 4.6, 9.4], color: &red "#c9503f"}}
  Peak: {Transform: {position: [0, 16, 4.2], rotation: [-10, 0, 0]}, Mesh: {shape: sphere, size: [8.6, 1.1, 8], color: *red, segments: 10}}
  Eyes:
    repeat: {layout: row, count: 2, step: [4.8, 0, 0]}
    Transform: {position: [-2.4, 11.6, 3.85]}
    Mesh: {shape: sphere, size: [2.2, 1.7, 0.8], color: "#ffb02c", glow: 1.1, segments: 8}

connections:
  - {signal: home_run, target: Eyes, action: flash, with: {color: "#ffffff", times: 6, seconds: 3}}
