# One step of a party's podium. Its origin is where the bean stands, and the rest runs down into the ground.
params: {place: "1", color: "#ffd447"}
entities:
  Block:
    Transform: {position: [0, -1, 0]}
    Mesh: {size: [1.5, 2, 1.4], round: 0.07, color: "#2b3570", shine: 0.3, outline: 1.4}
  Rim:
    Transform: {position: [0, -0.04, 0]}
    Mesh: {size: [1.56, 0.1, 1.48], round: 0.04, shine: 0.6}
  Name:
    Transform: {position: [0, -0.27, 0.71]}
    Sign: {height: 0.27, width: 1.34, glow: 1}
  Place:
    Transform: {position: [0, -0.62, 0.71]}
    Sign: {text: $place, height: 0.36, color: $color, glow: 1}
