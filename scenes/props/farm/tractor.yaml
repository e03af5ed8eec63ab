# A tractor, 10 m long along x.
Mesh: {shape: extrusion, size: [1, 1, 3.4], points: [[-4, 1.6], [5, 1.6], [5, 4.2], [3.6, 4.3], [3.6, 6.8], [3, 6.8], [3, 4.4], [0, 4.5], [-0.6, 3.4], [-4, 3.4]], color: "#d9402f", shine: 0.6}
Collider: {shape: box, size: [9, 4.4, 4], offset: [0.5, 2.2, 0], surface: metal}
entities:
  Back: {Transform: {position: [-2.6, 2.5, 0], rotation: [90, 0, 0]}, Mesh: &tyre {shape: cylinder, size: [5, 5.4, 5], color: "#33384a", segments: 10}}
  Hub: {Transform: {position: [-2.6, 2.5, 0], rotation: [90, 0, 0]}, Mesh: {<<: *tyre, size: [2.6, 5.6, 2.6], color: "#ffd447"}}
  Front: {Transform: {position: [3.4, 1.4, 0], rotation: [90, 0, 0]}, Mesh: {<<: *tyre, size: [2.8, 4.6, 2.8]}}
  Driver: {Transform: {position: [-2, 4.6, 0]}, Crowd: {columns: 1, height: 2.8, fill: 1}}
