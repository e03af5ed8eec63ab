# A bean in a cap, 26 m high, half freed from the rock.
entities:
  Rock: {Transform: {position: [0, 6, -8]}, Mesh: {shape: rock, size: [36, 34, 18], color: "#cf9f6e", faceted: true, segments: 8}}
  Bean: {Transform: {position: [0, 9, 0]}, Mesh: &stone {shape: capsule, size: [15, 28, 13], color: "#f7ecd6", faceted: true, segments: 12}}
  Cap: {Transform: {position: [0, 21.4, 0]}, Mesh: {<<: *stone, shape: dome, size: [15.8, 6.6, 14], color: "#e0cfae"}}
  Peak: {Transform: {position: [0, 18.4, 6.5]}, Mesh: {<<: *stone, shape: cylinder, size: [13, 0.9, 9], color: "#e0cfae"}}
  Eyes: {repeat: {layout: row, count: 2, step: [5.4, 0, 0]}, Transform: {position: [-2.7, 14, 5.9]}, Mesh: {shape: sphere, size: [2, 3, 1.2], color: "#6b4f3d", segments: 8}}
  Smile: {Mesh: {shape: tube, size: 0.8, path: [[-3, 10.4, 5.9], [-1.7, 9.1, 6.3], [0, 8.7, 6.5], [1.7, 9.1, 6.3], [3, 10.4, 5.9]], color: "#6b4f3d"}}
  Scaffold: {repeat: {layout: row, count: 3, step: [0, 4.6, 0]}, Transform: {position: [10, 2.3, 4]}, Mesh: {size: [7, 0.6, 4], color: "#8a5433"}}
  Poles: {repeat: {layout: row, count: 2, step: [5.6, 0, 0]}, Transform: {position: [7.4, 6.5, 6]}, Mesh: {size: [0.5, 13, 0.5], color: "#39405c"}}
