params: {color: "#c2304a"}
Transform: {rotation: [0, 180, 0]}
Sway: {angle: [2, 0, 2], period: 1.7}
Mesh: {shape: lathe, arc: 200, points: [[0.36, 0.84], [0.4, 0.6], [0.56, 0.12], [0.58, 0.12], [0.42, 0.6], [0.37, 0.86], [0.52, 1.12], [0.5, 1.12], [0.36, 0.84]], color: $color, segments: 22}
