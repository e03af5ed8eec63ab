# The diamond. The plate's front edge is near the origin, and the bases are 27.4 m apart.
params:
  dirt: "#d9a066"
  dirt_dark: "#b97f4b"
  grass: "#62b846"
  grass_dark: "#4ea53e"
  grass_pattern: plaid
  chalk: "#fffdf4"

entities:
  Skin:
    Mesh: &dirt
      shape: plane
      color: $dirt
      accent: $dirt_dark
      pattern: speckle
      pattern_size: 5
      layer: 3
      shadow: false
      points: [[0, 1.8], [-28.4, -26.6], [-26.3, -31.3], [-23.4, -35.6], [-19.7, -39.3], [-15.4, -42.4],
               [-10.5, -44.7], [-5.4, -46.1], [0, -46.5], [5.4, -46.1], [10.5, -44.7], [15.4, -42.4],
               [19.7, -39.3], [23.4, -35.6], [26.3, -31.3], [28.4, -26.6]]
  Grass:
    Transform: {position: [0, 0, -19.4], rotation: [0, 45, 0]}
    Mesh:
      shape: plane
      color: $grass
      accent: $grass_dark
      pattern: $grass_pattern
      pattern_size: 5.04
      layer: 4
      shadow: false
      points: [[-12.6, -10], [-10.8, -10.8], [-10, -12.6], [10, -12.6], [10.8, -10.8], [12.6, -10],
               [12.6, 10], [10.8, 10.8], [10, 12.6], [-12.6, 12.6]]
  Home:
    Mesh: {<<: *dirt, shape: disc, points: [], size: 7.6, segments: 28, layer: 5, pattern_size: 2.2}
  Mound:
    Transform: {position: [0, 0.08, -18.2]}
    Mesh: {<<: *dirt, shape: cylinder, points: [], size: [5, 0.16, 5], taper: 0.55, segments: 28, layer: 5}
    children:
      Rubber:
        Transform: {position: [0, 0.09, -0.2]}
        Mesh: {size: [0.7, 0.04, 0.18], color: $chalk, layer: 6}
  Plate:
    Transform: {position: [0, 0.008, 0], rotation: [-90, 0, 0]}
    Mesh:
      shape: extrusion
      size: [1, 1, 0.016]
      points: [[-0.25, 0.22], [0.25, 0.22], [0.25, -0.02], [0, -0.26], [-0.25, -0.02]]
      color: $chalk
      layer: 7
  Boxes:
    repeat: {layout: row, count: 2, step: [2.1, 0, 0]}
    Transform: {position: [-1.05, 0, 0]}
    Mesh:
      shape: plane
      color: $chalk
      layer: 7
      shadow: false
      points: [[-0.6, -0.95], [0.6, -0.95], [0.6, 0.95], [-0.6, 0.95], [-0.6, -0.899], [-0.555, -0.899],
               [-0.555, 0.9], [0.555, 0.9], [0.555, -0.9], [-0.6, -0.9]]
  Bases:
    repeat: {layout: ring, count: 3, radius: 19.1, centre: [0, 0, -19.4], from: -90, to: 90}
    Transform: {position: [0, 0.06, 0], rotation: [0, 45, 0]}
    Mesh: {size: [0.7, 0.14, 0.7], round: 0.06, color: $chalk, layer: 6}
