# The neighbours' enormous dog, 13 m to the ears. It watches over the fence and jumps for home runs.
entities:
  Dog:
    Transform: {position: [0, 3.5, 0]}
    Mesh: &fur {shape: sphere, size: [7, 8.5, 7], color: "#e9a85c", segments: 10}
    Collider: {shape: sphere, size: 7.4, surface: soft}
    children:
      Collar: {Transform: {position: [0, 3, 0.4]}, Mesh: {shape: cylinder, size: [5.8, 0.9, 5.8], color: "#e8503f", segments: 10}}
      Head:
        Transform: {position: [0, 6, 1]}
        Sway: {angle: [0, 0, 9], period: 4}
        Mesh: {<<: *fur, size: [7, 6, 6], segments: 12}
        Collider: {shape: sphere, size: 6.4, surface: soft}
        children:
          Muzzle: {Transform: {position: [0, -1, 2.5]}, Mesh: {<<: *fur, size: [4.2, 2.8, 3], color: "#fff1d6"}}
          Nose: {Transform: {position: [0, -0.2, 3.9]}, Mesh: &dark {<<: *fur, size: [1.6, 1.1, 1], color: "#2a2030", shine: 0.8, segments: 8}}
          Tongue: {Transform: {position: [0, -2.3, 3.3]}, Mesh: {<<: *dark, size: [1.4, 2, 0.6], color: "#ff6f8a"}}
          Eyes:
            repeat: {layout: row, count: 2, step: [2.8, 0, 0]}
            Transform: {position: [-1.4, 1, 2.55]}
            Mesh: {<<: *dark, size: [0.9, 1.2, 0.6]}
          LeftEar: {Transform: {position: [-3.6, 0, 0.4], rotation: [0, 0, -20]}, Mesh: &ear {<<: *fur, size: [2, 5, 2.6], color: "#8a5232"}}
          RightEar: {Transform: {position: [3.6, 0, 0.4], rotation: [0, 0, 20]}, Mesh: *ear}

connections:
  # Not until the ball has gone by, since hits meet it where it stands.
  - {signal: home_run, target: Dog, action: hop, with: {height: 5, times: 4, seconds: 3, delay: 0.8}}
