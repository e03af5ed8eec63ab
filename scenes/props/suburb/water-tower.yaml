# The town's smiling water tower, 44 m high. A home run blows its lid off.
entities:
  Legs:
    repeat: {layout: ring, count: 4, radius: 8.5, from: 45}
    Mesh: &steel {shape: tube, size: 1.1, path: [[0, 0, 0], [0, 24, 2.8]], color: "#f3ead8", segments: 8}
    children:
      Brace: {Mesh: {<<: *steel, size: 0.45, path: [[0, 3, 0.3], [7.1, 13, 8.5], [0, 13, 1.5], [5.9, 22, 8.5]]}}
  Pipe: {Transform: {position: [0, 11, 0]}, Mesh: {shape: cylinder, size: [2, 22, 2], color: "#cfd8dc", segments: 6}, Collider: {surface: metal}}
  Tank:
    Transform: {position: [0, 24, 0]}
    Mesh: {shape: lathe, points: [[0, -3.5], [5, -2.8], [8.2, -1], [9.5, 1.5], [9.5, 12]], color: "#5fd0d6", shine: 0.5, segments: 20}
    Collider: {shape: cylinder, size: [19, 14, 19], offset: [0, 5, 0], surface: metal}
    children:
      Walkway: {Transform: {position: [0, 0.8, 0]}, Mesh: {shape: cylinder, size: [21.5, 0.8, 21.5], color: "#f3ead8", segments: 20}}
      Name: {Transform: {position: [0, 9.4, 9.6]}, Sign: {text: BEANVILLE, height: 3.2, width: 15.5, outline: "#1f6f8a", glow: 0.6}}
      Eyes:
        repeat: {layout: row, count: 2, step: [5, 0, 0]}
        Transform: {position: [-2.5, 6, 9.1]}
        Mesh: {shape: sphere, size: [1.4, 2, 0.8], color: "#1d2448", segments: 8}
      Smile:
        Mesh: {shape: tube, size: 0.6, path: [[-2.6, 4, 9.2], [-1.5, 3, 9.4], [0, 2.6, 9.5], [1.5, 3, 9.4], [2.6, 4, 9.2]], color: "#1d2448"}
  Lid:
    Transform: {position: [0, 36, 0]}
    Mesh: {shape: lathe, points: [[0, 0], [10.6, 0], [10.6, 0.6], [0.6, 5.6], [1, 6.6], [0, 7.6]], color: "#e8503f", shine: 0.4, segments: 20}
    Collider: {shape: cone, size: [21, 6.4, 21], offset: [0, 3.2, 0], surface: metal}
  Splash:
    Transform: {position: [0, 36.5, 0]}
    Emitter: {count: 70, area: [12, 0, 12], speed: 20, spread: 75, drag: 0.4, life: 2.4, size: 1.8, colors: ["#bff0ff", "#7fd8ff", "#ffffff"]}

connections:
  - {signal: home_run, target: Lid, action: pop, with: {by: [0, 6, 0], seconds: 2.5}}
  - {signal: home_run, target: Splash, action: burst, with: {times: 4, every: 0.35}}
