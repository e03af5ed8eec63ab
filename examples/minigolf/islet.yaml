params: {lawn: [10.4, 1, 17], beach: [11.6, 0.9, 18.2], flowers: [1.8, 0, 13], trees: 3}

entities:
  Lawn:
    Transform: {position: [0, -0.7, 0]}
    Mesh: {size: $lawn, round: 0.45, color: "#9bd95a", pattern: mottle, accent: "#84cb54", pattern_size: 5}
  Beach:
    Transform: {position: [0, -1.05, 0]}
    Mesh: {size: $beach, round: 0.44, color: "#f7e2a8"}
  Borders:
    Transform: {position: [-3.6, -0.14, 0]}
    repeat: {layout: row, count: 2, step: [7.2, 0, 0]}
    children:
      Flowers:
        instance: flower.yaml
        repeat: {layout: scatter, count: 22, box: $flowers, vary: {color: ["#ffffff", "#ff8fc0", "#ffd447"]}}
      Trees:
        instance: tree.yaml
        Transform: {position: [0, 0, -1.5]}
        repeat: {layout: row, count: $trees, step: [0, 0, -2.6], jitter: {position: [0.5, 0, 0.4], scale: [0.75, 1.1], yaw: 180}, vary: {leaves: ["#2fa86b", "#ff9fc4", "#57bd55"]}}
