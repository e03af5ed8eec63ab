# A bean mascot, 9 m high, that waves a foam finger and jumps for a home run.
params: {color: "#ff8a3c", cap: "#24407a"}
entities:
  Bean:
    Sway: {angle: [0, 14, 6], offset: [0, 0.25, 0], period: 1.6}
    children:
      Body: {Transform: {position: [0, 4.4, 0]}, Mesh: {shape: capsule, size: [4.6, 7.6, 4.2], color: $color, shine: 0.5, outline: 1.5}}
      Feet: {repeat: &pair {layout: row, count: 2, step: [2, 0, 0]}, Transform: {position: [-1, 0.45, 0.6]}, Mesh: {shape: sphere, size: [1.6, 0.9, 2.4], color: "#ffffff"}}
      Eyes:
        repeat: {<<: *pair, step: [1.6, 0, 0]}
        Transform: {position: [-0.8, 6, 1.8]}
        Mesh: {shape: sphere, size: [1.3, 1.6, 0.7], color: "#ffffff", glow: 0.6}
        children:
          Pupil: {Transform: {position: [0, 0, 0.3]}, Mesh: {shape: sphere, size: [0.6, 0.8, 0.3], color: "#1d2448"}}
      Smile: {Transform: {position: [0, 4.7, 2.1], rotation: [90, 0, 0]}, Mesh: {shape: torus, arc: 150, size: [2, 0.25, 2], color: "#1d2448"}}
      Cap: {Transform: {position: [0, 7.9, 0]}, Mesh: {shape: dome, size: [4.1, 1.7, 3.9], color: $cap}}
      Brim: {Transform: {position: [0, 7.15, 2]}, Mesh: {shape: cylinder, size: [3.2, 0.2, 2.6], color: $cap}}
      Arm:
        Transform: {position: [2.2, 4.6, 0], rotation: [0, 0, -30]}
        Sway: {angle: [0, 0, 22], period: 0.8}
        children:
          Hand: {Transform: {position: [0, 2.2, 0]}, Mesh: &foam {size: [1.9, 1.8, 0.7], round: 0.3, color: "#ffd447"}}
          Finger: {Transform: {position: [-0.4, 3.7, 0]}, Mesh: {<<: *foam, size: [0.7, 1.9, 0.7]}}
connections:
  - {signal: home_run, target: Bean/Arm, action: hop, with: {height: 2, times: 3}}
