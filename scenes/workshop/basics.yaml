# The plain things in the editor's catalogue. Each is copied into the scene as it is written here.
entities:
  Box:
    Mesh: {size: 4, color: "#e8823a"}
  Sphere:
    Mesh: {shape: sphere, size: 4, color: "#e8503f"}
  Cylinder:
    Mesh: {shape: cylinder, size: [3, 5, 3], color: "#f2c744"}
  Cone:
    Mesh: {shape: cone, size: [4, 5, 4], color: "#8fd14f"}
  Dome:
    Mesh: {shape: dome, size: [5, 2.5, 5], color: "#5cc8ff"}
  Capsule:
    Mesh: {shape: capsule, size: [2.5, 5, 2.5], color: "#9a6bc4"}
  Torus:
    Mesh: {shape: torus, size: [5, 1.4, 5], color: "#ff8f8f"}
  Rock:
    Mesh: {shape: rock, size: [5, 3.5, 4.5], color: "#8f897f"}
  Flag:
    Mesh: {shape: flag, size: [4, 2.5, 0.2], color: "#e8503f", flutter: 0.4}
  Sign:
    Sign: {text: BEANS!, height: 2, color: "#ffd447", outline: "#1d2448"}
  Lamp:
    Mesh: {shape: sphere, size: 1.5, color: "#ffd447", glow: 1.5}
    Light: {color: "#ffd447", range: 20, intensity: 0.4, halo: 1.2}
  Crowd:
    Crowd: {columns: 6, rows: 3}
  Solid:
    Mesh: {size: [8, 6, 1], color: "#b5533c", pattern: bricks, pattern_size: 2}
    Collider: {}
  Target:
    Mesh: {size: [4, 4, 0.3], color: "#e8503f", accent: "#ffffff", pattern: checks, pattern_size: 2}
    Collider: {}
    Target: {label: TARGET, coins: 5}
