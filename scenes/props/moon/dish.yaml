# A radio dish, 38 m high, that sweeps the sky.
entities:
  Tower: {Mesh: {shape: lathe, points: [[8, 0], [7, 5], [3, 9], [2, 22], [0, 23]], color: "#c9d2e3", accent: "#ff8a3c", pattern: bands, pattern_size: 9, segments: 8}}
  Bowl:
    Transform: {position: [0, 23, 0], rotation: [55, -25, 0]}
    Sway: {angle: [6, 35, 0], period: 16}
    Mesh:
      shape: lathe
      points: [[0, 0], [7, 1.2], [12, 3.8], [15, 7], [14.2, 7.2], [11, 4.4], [6, 2.2], [0, 1.4]]
      color: "#f7f4ff"
      accent: "#8f9ad1"
      pattern: panels
      pattern_size: 7.854
      segments: 18
    children:
      Feed: {Mesh: {shape: tube, size: 0.7, path: [[-11, 4.4, 0], [0, 14, 0], [11, 4.4, 0]], color: "#555a8c", segments: 8}}
      Tip: {Transform: {position: [0, 14, 0]}, Mesh: {shape: sphere, size: 3, color: "#ff4a5e", glow: 1.4, segments: 8}}
