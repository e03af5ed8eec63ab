# Open water, from a quay at the origin out along -z, with boats and a lighthouse. A hit into it is a bonus.
params: {color: "#2f9fe0", coins: 4}
entities:
  Quay: {Transform: {position: [0, 0.5, 0]}, Mesh: {size: [130, 1, 3], color: "#cfc8bb", pattern: stones, pattern_size: 4}}
  Water:
    Transform: {position: [0, 0.15, 0]}
    Mesh: {shape: plane, points: [[-65, 0], [65, 0], [420, -260], [900, -1500], [-700, -1500], [-150, -200]], color: $color, glow: 0.5, layer: 2, shadow: false, shader: shaders/water.glsl, uniforms: {ripple: 7}}
    Collider: {shape: box, size: [130, 0.3, 200], offset: [0, -0.15, -100], surface: water}
    Bonus: {label: SPLASH HIT, coins: $coins}
  Kayaks: {instance: props/water/kayak.yaml, repeat: {layout: row, count: 5, step: [19, 0, 0], jitter: {position: [5, 0, 9], yaw: 60}}, Transform: {position: [-38, 0, -24]}}
  Boats: {instance: props/water/sailboat.yaml, repeat: {layout: row, count: 4, step: [52, 0, -18], jitter: {position: [10, 0, 25], yaw: 40}}, Transform: {position: [-60, 0, -95]}}
  Lighthouse: {instance: props/water/lighthouse.yaml, Transform: {position: [-10, 0, -170]}}
