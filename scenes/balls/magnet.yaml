# A ball's scene is in units of the drawn ball's radius. A `Body` is drawn in place of the plain ball.
entities:
  Body:
    Sway: {angle: [0, 0, 25], period: 0.35}
    children:
      Bend:
        Transform: {position: [0, -0.1, 0], rotation: [90, 0, 0]}
        Mesh: {shape: torus, arc: 180, size: [2.7, 0.9, 2.7], color: "#ff3350", glow: 0.6, outline: 1.5, haze: 0, shadow: false}
      Arms:
        repeat: {layout: row, count: 2, step: [1.8, 0, 0]}
        Transform: {position: [-0.9, 0.15, 0]}
        Mesh: {shape: cylinder, size: [0.9, 0.5, 0.9], color: "#ff3350", glow: 0.6, outline: 1.5, haze: 0, shadow: false}
        children:
          Pole:
            Transform: {position: [0, 0.6, 0]}
            Mesh: {shape: cylinder, size: [0.9, 0.7, 0.9], color: "#f2f5ff", glow: 0.8, outline: 1.5, haze: 0, shadow: false}
  Field:
    Transform: {rotation: [90, 0, 0]}
    Mesh: {shape: torus, size: [3, 0.14, 3], color: "#9fe4ff", glow: 1.3, opacity: 0.8, haze: 0, shadow: false}

connections:
  - {signal: reacted, target: ., action: sound, with: {name: magnet, reach: 100}}
