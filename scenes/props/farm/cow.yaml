# A cow, 1.9 m high, looking along +z. She jumps for a home run.
entities:
  Cow:
    children:
      Body: {Transform: {position: [0, 1.05, -0.7], rotation: [90, 0, 0]}, Mesh: &hide {shape: capsule, size: [1.1, 1.9, 1.05], color: "#fffaf0", accent: "#3b2f3a", pattern: dots, pattern_size: 0.9, segments: 10}, Collider: {shape: capsule, size: [1.08, 1.9, 1.08], surface: soft}}
      Legs:
        repeat: {layout: grid, count: [2, 1, 2], step: [0.56, 0, -1]}
        Transform: {position: [-0.28, 0.35, -0.2]}
        Mesh: {shape: cylinder, size: [0.24, 0.7, 0.24], color: "#fffaf0", segments: 5}
      Head:
        Transform: {position: [0, 1.5, 0.3]}
        Mesh: {shape: sphere, size: [0.76, 0.8, 0.7], color: "#fffaf0", segments: 10}
        Collider: {shape: sphere, size: 0.78, surface: soft}
        children:
          Muzzle: {Transform: {position: [0, -0.2, 0.25]}, Mesh: {shape: sphere, size: [0.72, 0.46, 0.5], color: "#ffaaa8", segments: 8}}
          Eyes: {repeat: {layout: row, count: 2, step: [0.32, 0, 0]}, Transform: {position: [-0.16, 0.13, 0.3]}, Mesh: {shape: sphere, size: [0.11, 0.15, 0.1], color: "#1d2448", segments: 6}}
          Ears: {Transform: {position: [0, 0.17, -0.08]}, Mesh: {shape: sphere, size: [1.3, 0.2, 0.16], color: "#3b2f3a", segments: 8}}
          Horns: {repeat: {layout: row, count: 2, step: [0.4, 0, 0]}, Transform: {position: [-0.2, 0.45, 0]}, Mesh: {shape: cone, size: [0.13, 0.3, 0.13], color: "#ffd35c", segments: 5}}

connections:
  # Not until the ball has gone by, since hits meet it where it stands.
  - {signal: home_run, target: Cow, action: hop, with: {height: 1, times: 4, seconds: 2.6, delay: 0.8}}
