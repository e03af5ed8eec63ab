# The water in the editor's catalogue. Each is copied into the scene as it is written here.
entities:
  Bay:
    place: {along: Wall, at: 26, offset: 7}
    instance: props/water/bay.yaml
  Pond:
    Mesh: {shape: cylinder, size: [30, 0.2, 30], color: "#2f9fe0", glow: 0.5, layer: 2, shadow: false, shader: shaders/water.glsl}
    Collider: {surface: water}
    Bonus: {label: SPLASH HIT, coins: 4}
  LavaPool:
    Mesh: {shape: cylinder, size: [30, 0.2, 30], color: "#ff5a1f", glow: 1.25, layer: 2, shadow: false, shader: shaders/lava.glsl}
    Collider: {surface: lava}
  Canal:
    children:
      Water:
        WallBand: {offset: [8, 30], span: [-70, 70]}
        Mesh: {color: "#2f9fe0", glow: 0.5, layer: 2, shadow: false, shader: shaders/water.glsl}
      Bed:
        Bonus: {label: SPLASH HIT, coins: 4}
        children:
          Reaches: {repeat: {along: Wall, spacing: 18, offset: 19}, Collider: {size: [24, 0.2, 21], surface: water}}
