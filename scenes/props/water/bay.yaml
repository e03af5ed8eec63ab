# Open water, from a quay at the origin out along -z, with waves, boats and a lighthouse. A hit into it is a bonus.
params: {color: "#2f9fe0", coins: 4}
entities:
  Quay: {Transform: {position: [0, 0.5, 0]}, Mesh: {size: [130, 1, 3], color: "#cfc8bb", pattern: stones, pattern_size: 4}}
  Water:
    Transform: {position: [0, 0.15, 0]}
    Mesh: {shape: plane, points: [[-65, 0], [65, 0], [420, -260], [900, -1500], [-700, -1500], [-150, -200]], color: $color, glow: 0.5, layer: 2, shadow: false, shader: shaders/water.glsl, uniforms: {ripple: 7}}
    Collider: {surface: water}
    Bonus: {label: SPLASH HIT, coins: $coins}
  # Flat water is hidden by the wall, so the waves are what the batter sees.
  Waves:
    children:
      Near: {instance: &wave props/water/wave.yaml, Transform: {position: [0, 0, -62], scale: [1.25, 1.35, 1]}}
      Middle: {instance: *wave, params: {color: "#2388d6", phase: 0.35}, Transform: {position: [30, 0, -135], scale: [2.3, 2.7, 1]}}
      Far: {instance: *wave, params: {color: "#1b6fc0", phase: 0.7}, Transform: {position: [70, 0, -250], scale: [3.7, 4.8, 1]}}
  Kayaks: {instance: props/water/kayak.yaml, repeat: {layout: row, count: 5, step: [19, 0, 0], jitter: {position: [5, 0, 9], yaw: 60}}, Transform: {position: [-38, 0, -24]}}
  Boats: {instance: props/water/sailboat.yaml, repeat: {layout: row, count: 4, step: [52, 0, -18], jitter: {position: [10, 0, 25], yaw: 40}}, Transform: {position: [-60, 0, -95]}}
  Lighthouse: {instance: props/water/lighthouse.yaml, Transform: {position: [-10, 0, -170]}}
