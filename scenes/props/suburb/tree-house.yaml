# A great oak, 34 m high, with a clubhouse and a tyre swing. A home run shakes its leaves down.
entities:
  Trunk:
    Mesh: &bark
      {shape: lathe, points: [[4.4, 0], [2.7, 3], [2.2, 9], [2.8, 15], [2, 24]], color: "#8a5a38", pattern: planks, pattern_size: 5, segments: 9}
    Collider: {shape: cylinder, size: [5, 24, 5], offset: [0, 12, 0]}
  Boughs:
    Mesh: {shape: tube, size: 1.7, path: [[-14, 21, 2], [-9, 17, 2], [0, 12, 0], [9, 17, 2], [15, 20, 3]], color: "#8a5a38"}
  Crown:
    Transform: {position: [0, 26, -5]}
    Mesh: &leaves {shape: rock, size: [25, 15, 17], color: "#4ba644", seed: 2, segments: 16, flutter: 0.25}
    Collider: {shape: sphere, size: 16, surface: leaves}
    children:
      Left: {Transform: {position: [-12.5, -3, 5]}, Mesh: {<<: *leaves, size: [14, 10, 13], color: "#62bb48", seed: 5}, Collider: {shape: sphere, size: 11.5, surface: leaves}}
      Right: {Transform: {position: [12.5, -2.5, 5]}, Mesh: {<<: *leaves, size: [14, 10, 13], color: "#58b447", seed: 7}, Collider: {shape: sphere, size: 11.5, surface: leaves}}
      Top: {Transform: {position: [-2, 3.4, 5]}, Mesh: {<<: *leaves, size: [15, 9, 12], color: "#7ccb50", seed: 3}, Collider: {shape: sphere, size: 10.5, surface: leaves}}
  Deck:
    Transform: {position: [0, 11.5, 4]}
    Mesh: {size: [17, 0.8, 10], color: "#b97a45"}
    Collider: {}
    children:
      Hut:
        Mesh: {shape: extrusion, size: [1, 1, 7], points: [[-5, 0], [5, 0], [5, 6.5], [0, 10], [-5, 6.5]], color: "#f7c268", pattern: siding, pattern_size: 5}
        Collider: {}
      Roof:
        Mesh: {shape: extrusion, size: [1, 1, 8.6], points: [[-6.4, 5.4], [0, 9.8], [6.4, 5.4], [7, 6.5], [0, 11.3], [-7, 6.5]], color: "#e8503f"}
        Collider: {}
      Door: {Transform: {position: [-2, 2.4, 3.5]}, Mesh: {size: [2.6, 4.4, 0.3], color: "#59382a"}}
      Window: {Transform: {position: [2.2, 3.8, 3.5]}, Mesh: {size: [2.4, 2, 0.3], color: "#59382a"}}
      Name: {Transform: {position: [0, 6.5, 3.6], rotation: [0, 0, 4]}, Sign: {text: CLUB, height: 1.9, color: "#b5382c"}}
      Rail:
        Transform: {position: [0, -0.3, 5.1]}
        Mesh: {size: [14, 2.2, 0.3], color: "#fff6e4"}
        Sign: {text: NO HAS-BEANS, height: 1.6, width: 13, color: "#d9432f"}
      Club:
        groups: [fans]
        Transform: {position: [0, 0.5, 4.4]}
        Crowd: {columns: 4, step: [4.6, 0, 0], height: 3, fill: 1, excitement: 0.15}
  Ladder:
    Transform: {position: [2, 5.6, 8.6], rotation: [-8, 0, 0]}
    Mesh: {size: [2, 11.4, 0.3], color: "#f0cf94", accent: "#59382a", pattern: bands, pattern_size: 1.2}
    Collider: {}
  Swing:
    Transform: {position: [12.5, 18.6, 3]}
    Sway: {angle: [0, 0, 16], period: 3.6}
    children:
      Rope: {Transform: {position: [0, -4.5, 0]}, Mesh: {size: [0.25, 9, 0.25], color: "#f3e6c8"}}
      Tyre: {Transform: {position: [0, -10.4, 0], rotation: [90, 0, 0]}, Mesh: {shape: torus, size: [3.6, 1.1, 3.6], color: "#33384a", segments: 8}}
  Leaves:
    Transform: {position: [0, 24, 6]}
    Emitter: {count: 90, area: [30, 6, 6], speed: 9, force: [0, -5, 0], life: 3.5, size: 1, style: confetti, colors: ["#8fd14f", "#ffd447", "#ff8fb0"]}

connections:
  - {signal: home_run, target: Leaves, action: burst}
  - {signal: home_run, target: Swing, action: wobble, with: {by: [0, 0, 40], times: 2, seconds: 4}}
