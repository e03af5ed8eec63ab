# A haunted portal, 14 m across, that faces +z. The park that uses it says where it leads.
params: {rim: "#8cf55a", swirl: "#3fd68a", depths: "#0f4a3c"}

Area: {shape: box, size: [11.5, 11.5, 0.5]}
entities:
  Gate:
    Sway: {angle: [0, 0, 4], period: 5}
    Animation:
      clips:
        gulp: {keys: [{at: 0, scale: 1}, {at: 0.12, scale: 1.3, ease: out}, {at: 0.35, scale: 0.75}, {at: 0.8, scale: 1, ease: overshoot}]}
    children:
      Rim: {Transform: {rotation: [90, 0, 0]}, Mesh: {shape: torus, size: [14.4, 1.1, 14.4], color: $rim, glow: 1.15, segments: 20, shadow: false}}
      Depths: {Mesh: {shape: sphere, size: [13, 13, 0.3], color: $depths, glow: 1, segments: 12}}
      Swirl:
        Spin: {speed: [0, 0, 150]}
        Mesh:
          shape: tube
          size: 0.9
          path: [[-5.2, 3.3, 0], [-2.6, 4.9, 0], [0.2, 5, 0], [2.4, 3.8, 0], [3.4, 1.9, 0], [3.4, -0.1, 0], [2.4, -1.4, 0],
                 [1.1, -2, 0], [-0, -1.7, 0], [-0.6, -1, 0], [-0.5, -0.3, 0], [0.5, 0.3, 0], [0.6, 1, 0], [0, 1.7, 0], [-1.1, 2, 0],
                 [-2.4, 1.4, 0], [-3.4, 0.1, 0], [-3.4, -1.9, 0], [-2.4, -3.8, 0], [-0.2, -5, 0], [2.6, -4.9, 0], [5.2, -3.3, 0]]
          color: $swirl
          glow: 1.2
          segments: 4
          shadow: false
  Sparks:
    Emitter: {style: spark, count: 60, area: [7, 7, 0], speed: 24, force: [0, 2, 0], drag: 2, life: 1.3, size: 0.7, colors: [$rim, $swirl, "#ffffff"]}
