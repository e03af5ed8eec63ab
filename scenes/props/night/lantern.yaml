# A lantern on a crook, 7 m high.
params: {light: "#ffc04d"}

Mesh:
  shape: tube
  size: 0.36
  taper: 0.6
  segments: 8
  color: "#1f1838"
  path: [[0, 0, 0], [0.15, 3, 0], [-0.1, 6, 0], [0.5, 7, 0], [1.3, 7, 0], [1.6, 6.2, 0]]
entities:
  Hood: {Transform: {position: [1.6, 6.1, 0]}, Mesh: {shape: cone, size: [1.9, 0.7, 1.9], color: "#1f1838", segments: 6}}
  Glass:
    Transform: {position: [1.6, 5.1, 0]}
    Mesh: {shape: cylinder, size: [0.9, 1.3, 0.9], taper: 1.5, color: $light, glow: 1.5, segments: 6}
    Light: {color: "#c9772a", range: 0, halo: 3.6}
