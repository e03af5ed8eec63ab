# Dresses a cliff, from the middle of its top edge: a dinosaur's bones in the face, and the diggers' camp above.
params: {bones: [0, -2.6, 0.1], scale: 1, tents: "#2f9fb8"}

entities:
  Spine:
    Transform: {position: $bones, scale: $scale}
    Mesh: &bone
      shape: extrusion
      size: [1, 1, 0.5]
      points: [[-9, 1.4], [-6, 0.2], [-3.6, 0.6], [-3.4, -0.8], [-4, -2], [-2.4, -2], [-2.8, -0.8], [-2.6, 0.8], [-1.8, 0.9], [-1.6, -0.8], [-1.2, 1], [-0.6, 1],
               [-0.3, -1.1], [0, 1], [0.6, 1], [0.9, -1], [1.2, 0.9], [1.9, 0.8], [2.4, -0.6], [3.2, -0.9], [2.6, 0.7], [4, 0.7], [4.4, -0.6], [7.4, -1],
               [5.4, 0.1], [6, 0.6], [6.3, 0.1], [6.7, 0.6], [7.1, 0.1], [7.8, 0.7], [7.6, 1.6], [5, 2.2], [4, 1.3], [0, 1.7], [-3.4, 1.3], [-6, 0.7]]
      color: "#fff6e0"
      glow: 0.6
      shadow: false
    children:
      Eye: {Transform: {position: [5.4, 1.35, 0.2]}, Mesh: {size: [0.6, 0.6, 0.2], color: "#6b4f3d", shadow: false}}
  Turf: {Transform: {position: [0, 0, -15]}, Mesh: {size: [25, 0.5, 30.6], color: "#8aa845", accent: "#fff3a0", pattern: speckle, pattern_size: 7, shadow: false}}
  Tents:
    repeat: {layout: row, count: 2, step: [10, 0, 0], jitter: {position: [0, 0, 4], yaw: 25}}
    Transform: {position: [-5, 0, -19]}
    Mesh: {shape: extrusion, size: [1, 1, 5], points: [[-3, 0], [-1, 0], [0, 2.4], [1, 0], [3, 0], [0, 4]], color: $tents, accent: "#fffaf0", pattern: bands, pattern_size: 1.6, glow: 0.3}
  Diggers:
    groups: [fans]
    Transform: {position: [0, 0.25, -12]}
    Crowd: {columns: 2, step: [3, 0, 0], height: 2, fill: 1, colors: ["#ffc42e", "#ff9a2e", "#8fd14f"]}
