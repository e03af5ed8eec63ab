# Six crates on a plank in the sea.
params: {color: "#e8a04c"}
entities:
  Posts: {repeat: {layout: row, count: 2, step: [2, 0, 0]}, Transform: {position: [-1, -0.6, 0]}, Mesh: {shape: cylinder, size: [0.3, 3, 0.3], color: "#7b5a3c"}}
  Plank: {Transform: {position: [0, 0.9, 0]}, Mesh: {size: [2.8, 0.2, 0.5], color: "#b98a55"}, Collider: {}}
  Bottom:
    <<: &crate
      groups: [crates]
      Mesh: {size: 0.8, round: 0.05, color: $color, pattern: planks, pattern_size: 0.8, outline: 1.5}
      Collider: {shape: box}
      RigidBody: {mass: 1, friction: 0.4, asleep: true}
    repeat: {layout: row, count: 3, step: [0.86, 0, 0]}
    Transform: {position: [-0.86, 1.4, 0]}
  Middle: {<<: *crate, repeat: {layout: row, count: 2, step: [0.86, 0, 0]}, Transform: {position: [-0.43, 2.2, 0]}}
  Top: {<<: *crate, Transform: {position: [0, 3, 0]}}
