params: {color: "#ffffff"}
Mesh: {shape: sphere, size: [0.22, 0.14, 0.22], color: $color, glow: 0.3, shadow: false, segments: 8}
