# A fairground wheel, 60 m high. A home run speeds it up.
entities:
  Legs: {Mesh: {shape: tube, size: 1.8, path: [[-14, 0, -2], [0, 34, -2], [14, 0, -2]], color: "#fffaf0", segments: 6, shadow: false}}
  Wheel:
    Transform: {position: [0, 34, 0]}
    Spin: {speed: [0, 0, 5]}
    children:
      Face:
        Transform: {rotation: [90, 0, 0]}
        Mesh: {shape: torus, size: [52, 1.3, 52], color: "#fffaf0", segments: 20, shadow: false}
        children:
          Hub: {Mesh: {shape: cylinder, size: [6, 3, 6], color: "#e8503f", segments: 8, shadow: false}}
          Spokes:
            repeat: {layout: ring, count: 10, radius: 26}
            Mesh: {shape: sphere, size: 5.4, color: "#e8503f", glow: 0.3, segments: 6, shadow: false}
            children:
              Spoke: {Transform: {position: [0, 0, 13]}, Mesh: {size: [0.6, 0.6, 26], color: "#fffaf0", shadow: false}}

connections:
  - {signal: home_run, target: Wheel, action: whirl, with: {by: [0, 0, 360], seconds: 4}}
