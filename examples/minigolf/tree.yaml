params: {leaves: "#2fa86b"}

entities:
  Trunk: {Transform: {position: [0, 0.5, 0]}, Mesh: {shape: cylinder, size: [0.32, 1.2, 0.32], color: "#8a5a3c"}}
  Crown: {Transform: {position: [0, 1.7, 0]}, Mesh: {shape: rock, size: [1.9, 1.8, 1.9], color: $leaves, faceted: true, flutter: 0.03}}
