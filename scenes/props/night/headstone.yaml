# A leaning headstone, 6 m high.
params: {words: RIP}

entities:
  Slab:
    Transform: {rotation: [-4, 0, 4]}
    Mesh:
      shape: extrusion
      size: [1, 1, 1]
      points: [[-2.2, -2], [2.2, -2], [2.3, 4], [1.9, 5.1], [1, 5.8], [0, 6], [-1, 5.8], [-1.9, 5.1], [-2.3, 4]]
      color: "#a9a6d6"
      pattern: mottle
      pattern_size: 6
    Collider: {shape: box, surface: stone}
    children:
      Words: {Transform: {position: [0, 3.4, 0.52]}, Sign: {text: $words, height: 1.25, width: 3.9, color: "#2f2558"}}
