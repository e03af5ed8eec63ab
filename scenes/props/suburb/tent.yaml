# A ridge tent, 5 m high, open toward +z.
params: {color: "#ff9a2e"}

Mesh: {shape: extrusion, size: [1, 1, 7], points: [[-3.6, 0], [3.6, 0], [0, 5]], color: $color}
Collider: {shape: mesh, surface: soft}
entities:
  Door: {Transform: {position: [0, 0, 3.5]}, Mesh: {shape: extrusion, size: [1, 1, 0.1], points: [[-1.5, 0], [1.5, 0], [0, 4.2]], color: "#3b2f3a"}}
