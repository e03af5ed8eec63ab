# The Earth, 1 m across: scale it, and face it to the field.
Light: {color: "#1c4a9e", range: 0, halo: 480}
entities:
  Air: {Transform: {position: [0, 0, -0.02], rotation: [90, 0, 0]}, Mesh: &flat {shape: disc, size: 1.04, color: "#9fe3ff", glow: 1, haze: 0, shadow: false, segments: 24}}
  Sea: {Transform: {rotation: [90, 0, 0]}, Mesh: {<<: *flat, size: 1, color: "#2f86ee"}}
  Americas:
    Mesh: &land
      <<: *flat
      shape: extrusion
      size: [0.01, 0.01, 0.02]
      color: "#62cf5c"
      points: [[-42, 26], [-33, 37], [-22, 43], [-14, 39], [-18, 33], [-10, 32], [-12, 25], [-20, 20], [-22, 13], [-28, 15], [-30, 9],
               [-24, 3], [-15, 4], [-8, -3], [-2, -8], [-5, -18], [-12, -26], [-15, -40], [-20, -37], [-21, -19], [-28, -9], [-27, 0],
               [-37, 8], [-42, 16]]
  Africa:
    Mesh:
      <<: *land
      points: [[9, 6], [11, 14], [18, 20], [28, 18], [37, 15], [41, 6], [47, 4], [42, -7], [40, -17], [32, -29], [27, -27], [25, -13],
               [24, -2], [14, -1]]
  Europe:
    Mesh: {<<: *land, points: [[14, 24], [13, 30], [19, 32], [17, 40], [24, 43], [35, 35], [44, 22], [38, 21], [32, 26], [22, 26]]}
  Ice:
    Mesh: {<<: *land, size: [0.01, 0.01, 0.03], color: "#ffffff", points: [[-17, 47], [-8, 49.4], [0, 50], [9, 49], [16, 47], [8, 43], [0, 39], [-6, 43]]}
  Clouds:
    repeat: {layout: ring, count: 1, radius: 0}
    Mesh: {<<: *flat, shape: capsule, size: [0.045, 0.2, 0.03], color: "#ffffff", segments: 8}
    Transform: {position: [0.04, -0.3, 0.03], rotation: [0, 0, 90]}
  Night:
    Transform: {position: [0, 0, 0.05]}
    Mesh:
      <<: *land
      color: "#0a0f45"
      opacity: 0.5
      points: [[0, -52], [-13, -50], [-26, -45], [-37, -37], [-45, -26], [-50, -13], [-52, 0], [-50, 13], [-45, 26], [-37, 37],
               [-40, 22], [-40, 8], [-36, -6], [-29, -19], [-19, -30], [-6, -38], [8, -42], [22, -42], [35, -39], [26, -45], [13, -50]]
