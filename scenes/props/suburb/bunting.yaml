# A string of pennants on a pole. Copies 12 m apart join up.
params: {first: "#ff5f52", second: "#ffd447"}

entities:
  Pole: {Transform: {position: [-6, 1.6, 0]}, Mesh: {size: [0.25, 3.2, 0.25], color: "#fff6e4"}}
  Pennants:
    Transform: {position: [0, 3.1, 0]}
    Mesh:
      shape: extrusion
      size: [1, 1, 0.05]
      points: [[-6, 0.05], [-3, -0.45], [0, -0.6], [3, -0.45], [6, 0.05], [5.4, -1.4], [4.5, -0.3], [3.9, -1.6], [3, -0.55],
               [2.3, -1.8], [1.5, -0.6], [0.75, -1.9], [0, -0.7], [-0.75, -1.9], [-1.5, -0.6], [-2.3, -1.8], [-3, -0.55],
               [-3.9, -1.6], [-4.5, -0.3], [-5.4, -1.4]]
      color: $first
      accent: $second
      pattern: stripes
      pattern_size: 3
      glow: 0.4
