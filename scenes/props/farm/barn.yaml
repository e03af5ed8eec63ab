# A barn, 36 m wide and 25 m high. Its front is at the origin; a wall 11 m high can serve as its ground floor.
entities:
  Body:
    Transform: {position: [0, 0, -12]}
    Mesh: {shape: extrusion, size: [1, 1, 23], points: [[-18, 0], [18, 0], [18, 11], [11, 20], [0, 24], [-11, 20], [-18, 11]], color: "#c9402f", pattern: planks, pattern_size: 5}
    Collider: {}
  Roof:
    Transform: {position: [0, 0, -12]}
    Mesh:
      shape: extrusion
      size: [1, 1, 25]
      points: [[-19, 9.8], [-11, 19.9], [0, 23.9], [11, 19.9], [19, 9.8], [20, 10.8], [11.8, 21.2], [0, 25.4], [-11.8, 21.2], [-20, 10.8]]
      color: "#fff1d6"
    Collider: {surface: metal}
  Loft:
    Transform: {position: [0, 19.3, -0.4]}
    Mesh: {size: [6, 4.6, 0.4], color: "#fff1d6"}
    children:
      Dark: {Transform: {position: [0, 0, 0.2]}, Mesh: {size: [4.8, 3.4, 0.3], color: "#59302a"}}
      Hay: {Transform: {position: [0, -1.2, 0.4]}, Mesh: {shape: rock, size: [4.8, 2, 1.4], color: "#ffd35c", segments: 6}}
  Name: {Transform: {position: [0, 14, -0.4]}, Sign: {text: FITZ & SPROUTS, height: 3.6, width: 26, color: "#fff1d6", glow: 0.4}}
  Feathers:
    Transform: {position: [0, 19, 1]}
    Emitter: {style: confetti, count: 60, speed: 17, force: [0, -2, 0], life: 3.5, size: 1, colors: ["#ffffff", "#ffd35c"]}

connections:
  - {signal: home_run, target: Feathers, action: burst, with: {times: 2}}
