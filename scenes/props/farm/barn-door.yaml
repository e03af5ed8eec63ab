# A cross-braced door, 7 m by 7.5 m. The origin is its foot.
entities:
  Frame:
    Transform: {position: [0, 3.75, 0]}
    Mesh: {size: [7, 7.5, 0.2], color: "#fff1d6"}
    children:
      Boards: {Transform: {position: [0, 0, 0.1]}, Mesh: {size: [5.9, 6.4, 0.2], color: "#962a22"}}
      Brace: {Transform: {position: [0, 0, 0.2], rotation: [0, 0, 43]}, Mesh: &brace {size: [0.55, 8.8, 0.2], color: "#fff1d6"}}
      Cross: {Transform: {position: [0, 0, 0.22], rotation: [0, 0, -43]}, Mesh: *brace}
