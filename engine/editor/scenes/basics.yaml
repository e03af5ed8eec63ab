# The plain things in every game's catalogue. Each is copied into the scene as it is written here.
entities:
  Box: {Mesh: {color: "#e8823a"}}
  Sphere: {Mesh: {shape: sphere, color: "#e8503f"}}
  Cylinder: {Mesh: {shape: cylinder, color: "#f2c744"}}
  Cone: {Mesh: {shape: cone, color: "#8fd14f"}}
  Rock: {Mesh: {shape: rock, color: "#8f897f"}}
  Sign: {Sign: {text: HELLO, height: 0.5, color: "#ffd447", outline: "#1d2448"}}
  Lamp: {Mesh: {shape: sphere, size: 0.4, color: "#ffd447", glow: 1.5}, Light: {color: "#ffd447", range: 6, intensity: 0.3}}
  Solid: {Mesh: {size: [2, 1, 0.4], color: "#b5533c", pattern: bricks}, Collider: {}}
