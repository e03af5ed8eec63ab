# A swimming pool, 26 m by 18 m, with swimmers and a rubber duck. A hit into the water is a bonus.
entities:
  Deck: {Transform: {position: [0, 0.25, 0]}, Mesh: {size: [31, 0.5, 23], color: "#fff1d6", accent: "#f0c9a0", pattern: checks, pattern_size: 4}}
  Edge: {Transform: {position: [0, 0.52, 0]}, Mesh: {shape: plane, size: [27.2, 1, 19.2], color: "#2f6fd0", layer: 1, shadow: false}}
  Water:
    Bonus: {label: CANNONBALL, coins: 2}
    Transform: {position: [0, 0.55, 0]}
    Mesh: {shape: plane, size: [26, 1, 18], color: "#3fc4f0", shader: shaders/water.glsl, glow: 0.7, layer: 2, shadow: false}
    Collider: {shape: box, size: [26, 0.5, 18], offset: [0, -0.25, 0], surface: water}
  Board: {Transform: {position: [-12.5, 2, 0]}, Mesh: {shape: extrusion, size: [1, 1, 2.4], points: [[-2.6, -1.5], [-1, -1.5], [-1, 0], [5, 0.3], [5, 0.6], [-2.6, 0.5]], color: "#ff4a4a"}}
  Duck:
    Transform: {position: [6, 1.6, -5], rotation: [0, -40, 0]}
    Sway: {angle: [5, 20, 6], offset: [1.5, 0.15, 0], period: 5}
    children:
      Body: {instance: props/suburb/duck.yaml, Transform: {scale: 2.6}}
  Swimmer:
    Transform: {position: [-5, 0.8, 3]}
    Sway: {angle: [0, 25, 5], offset: [2, 0.1, 1], period: 7}
    children:
      Float:
        Mesh: {shape: torus, size: [4.6, 1.3, 4.6], color: "#ff8fb0", shine: 0.7, segments: 10}
        children:
          Bean: {Transform: {position: [0, -0.4, 0]}, Crowd: {columns: 1, height: 2.8, fill: 1}}
  Bathers: {Transform: {position: [0, 0.5, -10.5]}, Crowd: {columns: 8, step: [3.2, 0, 0], height: 2.7, fill: 0.8}}

connections:
  - {signal: bonus_hit, target: Duck/Body, action: hop, with: {height: 3, times: 3, delay: 0.2}}
  - {signal: bonus_hit, target: Swimmer/Float, action: whirl}
  - {signal: bonus_hit, target: Bathers, action: cheer}
  - {signal: bonus_hit, target: Duck, action: sound, with: {name: squeak, reach: 300, delay: 0.25}}
