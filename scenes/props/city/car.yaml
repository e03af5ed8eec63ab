# A car, 8 m long along x.
params: {paint: "#ffc42e"}

Mesh:
  shape: extrusion
  size: [1, 1, 3.6]
  points: [[-4, 0.6], [4, 0.6], [4, 1.7], [3.6, 2.1], [2, 2.3], [1.1, 3.7], [-2.1, 3.7], [-3, 2.3], [-4, 2.1]]
  color: $paint
  shine: 0.6
Collider: {shape: box, size: [8, 3, 3.6], offset: [0, 1.5, 0], surface: metal}
entities:
  Glass: {Mesh: {shape: extrusion, size: [1, 1, 3.7], points: [[-2.5, 2.35], [1.6, 2.35], [0.95, 3.4], [-1.9, 3.4]], color: "#27407a"}}
  Front: {Transform: {position: [2.4, 0.85, 0], rotation: [90, 0, 0]}, Mesh: &wheels {shape: cylinder, size: [1.7, 3.9, 1.7], color: "#33384a", segments: 8}}
  Back: {Transform: {position: [-2.4, 0.85, 0], rotation: [90, 0, 0]}, Mesh: *wheels}
