# The water in the editor's catalogue. Each is copied into the scene as it is written here.
entities:
  Bay:
    place: {along: Wall, at: 14, offset: 7}
    instance: props/water/bay.yaml
  Pond:
    Mesh: {shape: plane, points: [[-18, 0], [-12, -11], [2, -14], [15, -9], [19, 3], [10, 12], [-9, 11]], color: "#2f9fe0", glow: 0.5, layer: 8, shadow: false, shader: shaders/water.glsl}
    Collider: {offset: [0, 0.1, 0], surface: water}
    Bonus: {label: SPLASH HIT, coins: 4}
  LavaPool:
    Mesh: {shape: plane, points: [[-18, 0], [-12, -11], [2, -14], [15, -9], [19, 3], [10, 12], [-9, 11]], color: "#ff5a1f", glow: 1.25, layer: 8, shadow: false, shader: shaders/lava.glsl}
    Collider: {offset: [0, 0.1, 0], surface: lava}
  Canal:
    WallBand: {offset: [8, 30], height: [0.1, 0.1], span: [-70, 70]}
    Mesh: {color: "#2f9fe0", glow: 0.5, layer: 2, shadow: false, shader: shaders/water.glsl}
    Collider: {surface: water}
    Bonus: {label: SPLASH HIT, coins: 4}
