# `Castaway` comes from coconuts.py; the rest is the engine's.
entities:
  Day:
    Environment: {sky: "#3d9bf0", horizon: "#dff5ff", shade: "#a5b4de", sun_angle: 130, sun_height: 48, haze: 110, shadow_radius: 22, stage_radius: 20}
  View:
    Transform: {rotation: [-6, 0, 0]}
    children:
      Camera: {Transform: {position: [0, 2.4, 5.6]}, Camera: {fov: 55}}
  Map: {Transform: {position: [0, 30, -4], rotation: [-90, 0, 0]}, Camera: {orthographic: 28}}

  Hero:
    Transform: {position: [0, 0.6, 0], rotation: [0, 180, 0]}
    Castaway: {}
    Collider: {shape: capsule, size: [0.7, 1.3, 0.7], offset: [0, 0.65, 0]}
    Body: {walks: true}
    children:
      Bean:
        Mesh: {file: bean.glb, clip: idle, outline: 1.5}
        children:
          Coconut:
            Attach: {bone: hand.r}
            Mesh: {shape: sphere, size: 0.32, color: "#7b4a2a", outline: 1.5}

  Sea:
    Mesh: {shape: plane, size: 90, segments: 60, color: "#2490dc", glow: 0.4, shadow: false, shader: sea.glsl, uniforms: {shore: 6.3}}
    Area: {size: [400, 4, 400], offset: [0, -2.3, 0]}
    Emitter: {count: 40, speed: 6, spread: 25, life: 0.9, size: 0.22, colors: ["#ffffff", "#bfefff"]}
  FarSea: {Transform: {position: [0, -0.2, 0]}, Mesh: {shape: disc, size: 2000, color: "#2490dc", glow: 0.4, shadow: false}}
  Sand:
    Mesh: {shape: lathe, points: [[8, -1], [6, 0.2], [4, 0.5], [0, 0.55]], segments: 32, color: "#f6dc9c", accent: "#e9c880", pattern: speckle, pattern_size: 2}
    Collider: {}
  Palms: {instance: palm.yaml, repeat: {layout: ring, count: 4, radius: 4.6, from: 70, to: 290, jitter: {yaw: 180}}}
  Islets:
    repeat: {layout: ring, count: 9, radius: 110, jitter: {position: [20, 0, 20], scale: [0.5, 1.3]}}
    Mesh: {shape: rock, size: [34, 16, 26], color: "#58b368", segments: 10}
  Gulls:
    Transform: {position: [0, 7, -14]}
    Spin: {speed: [0, 18, 0]}
    children:
      Flock:
        repeat: {layout: ring, count: 5, radius: 7, jitter: {position: [1, 1.5, 1]}}
        Sprite: {image: gull.png, sheet: [4, 1], play: [0, 3], fps: 7, height: 0.9, facing: camera, blocky: true}

  Left: {instance: stack.yaml, Transform: {position: [-6, 0, -10], rotation: [0, 30, 0]}}
  Far: {instance: stack.yaml, params: {color: "#ef6a5a"}, Transform: {position: [0.5, 0, -13]}}
  Right: {instance: stack.yaml, params: {color: "#ffd447"}, Transform: {position: [7, 0, -10], rotation: [0, -35, 0]}}
  # A mill guards the right-hand stack, and a balloon on a spring bobs in front of the left.
  Mast: {Transform: {position: [4.1, 1.2, -8.4]}, Mesh: {shape: cylinder, size: [0.25, 4.4, 0.25], color: "#7b5a3c"}}
  Sail:
    Transform: {position: [4.1, 3.2, -8.1]}
    Mesh: {size: [4.4, 0.55, 0.12], color: "#fffdf4", accent: "#ef6a5a", pattern: stripes, pattern_size: 1.1}
    Collider: {}
    RigidBody: {mass: 20}
    HingeJoint: {to: Mast, axis: [0, 0, 1], motor: 70, torque: 300}
  Anchor: {Transform: {position: [-3.6, 0, -8.4]}}
  Balloon:
    Transform: {position: [-3.6, 2, -8.4]}
    Mesh: {shape: sphere, size: [1.1, 1.3, 1.1], color: "#ff8fc0", shine: 0.8, opacity: 0.85}
    Collider: {}
    RigidBody: {mass: 0.5, gravity: [0, 3, 0], drag: 0.6}
    SpringJoint: {to: Anchor, length: 2, stiffness: 30}

  Score:
    Box: {anchor: [0.5, 0], offset: [0, 20], padding: [22, 10]}
    Panel: {opacity: 0.8}
    Label: {size: 28}
  Help:
    Box: {anchor: [0.5, 1], offset: [0, -18]}
    Label: {text: "Knock every crate into the sea. W A S D walks, the mouse looks, a click throws, and M shows the map.", size: 20, outline: "#1d2448"}
