# A bank of floodlights on a mast, 34 m high. The origin is its foot.
params: {steel: "#c9d2e3", frame: "#39405c", light: "#fff6dc"}

entities:
  Foot:
    Transform: {position: [0, 1, 0]}
    Mesh: {shape: cylinder, size: [4, 2, 4], taper: 0.6, color: $frame, segments: 8}
    Collider: {surface: stone}
  Mast:
    Transform: {position: [0, 15, 0]}
    Mesh: {shape: cylinder, size: [1.8, 28, 1.8], taper: 0.55, color: $steel, segments: 8}
    Collider: {surface: metal}
    children:
      Lamp:
        Transform: {position: [0, 15.5, 0.8], rotation: [14, 0, 0]}
        Mesh: {size: [10, 6.8, 1.2], round: 0.6, color: $frame}
        Collider: {surface: metal}
        Light: {color: $light, intensity: 0.4, range: 70, halo: 11}
        children:
          Bulbs:
            repeat: {layout: grid, count: [3, 2, 1], step: [3, 3, 0]}
            Transform: {position: [-3, -1.5, 0.7], rotation: [90, 0, 0]}
            Mesh: {shape: disc, size: 2.5, color: $light, glow: 1.6, segments: 6, shadow: false}
