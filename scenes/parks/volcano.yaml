# A green shelf on a lava field, at sunset.
extends: parks/base.yaml

params: {grass: "#5f9e4a", grass_dark: "#4a8745", grass_pattern: stripes, dirt: "#8a6470", dirt_dark: "#5e4257", chalk: "#ffe9c4"}

remove: [Trees, Hills]

overrides:
  Park:
    Music: {tune: volcano}
    Park:
      name: Volcano
      blurb: Hot, thin air carries the ball, and the crater's rim is a long way out.
      air: 0.72
      wind: {speed: 4 mph, toward: -20}
      pitcher: chili-bean
    SpecialBalls:
      rolls:
        - {ball: fire, chance: 1/4}
  Wall:
    Wall:
      material: stone
      color: "#4d3850"
      points:
        - {angle: -45, distance: 118, height: 4}
        - {angle: -22.5, distance: 132, height: 5}
        - {angle: 0, distance: 141, height: 7}
        - {angle: 22.5, distance: 132, height: 5}
        - {angle: 45, distance: 118, height: 4}
    WallStyles: {materials: {stone: {face: {pattern_size: 8}, cap: {color: "#8a6470"}, post: {color: "#3d2845"}, spacing: 26}}}
  Sky:
    Environment:
      sky: "#4a1f6e"
      horizon: "#ff9a4a"
      sun_angle: 112
      sun_height: 27
      sun_glare: 0.6
      sunlight: "#ffe2bd"
      shade: "#9673b0"
      rim: "#ffb060"
      haze: 1300
  Cameras/Aerial:
    Transform: {position: [0, 28, 54]}
    Camera: {look_at: [0, 11, -90], fov: 48}
  Cameras/Outfield:
    place: {at: 14, offset: -52}
    Transform: {position: [0, 15, 0]}
    Camera: {look_at: [-14, 25, -190], fov: 48}
  Ground: {Mesh: {color: "#43304d", accent: "#ff6a1f", pattern: cracks, pattern_size: 60, accent_glow: 1.2}}
  Field/Fence: {Mesh: {color: "#d9a55c", pattern_size: 1.5}}
  Poles: {params: {color: "#ffb02c", glow: 0.8}}
  Clouds: {params: {color: "#ff8f7a", glow: 0.8}, Transform: {scale: [1.5, 0.6, 1]}}
  Scoreboard:
    place: {at: 29, offset: 8}
    Transform: {position: [0, 1, 0], rotation: [0, 12, 0], scale: 0.8}
    params: {frame: "#d9a55c", face: "#3d2845", digits: "#ffb02c", glow: 1.05}
    overrides:
      Legs: {Mesh: {size: [1.4, 12, 1.4]}}
  Stands/Outfield:
    repeat: {from: -43, to: -27, spacing: 20}
    Transform: {position: [0, 4, 0], scale: 1.35}
    params: &seats {color: "#d9a55c", trim: "#1f9e96"}
    overrides:
      Footing: {Transform: {position: [0, -1.5, -3.8]}, Mesh: {size: [14.4, 3, 7.8], color: "#4d3850"}}
  Stands/ThirdBase: {params: *seats}
  Stands/FirstBase: {params: *seats}

entities:
  Volcano:
    instance: props/volcano/volcano.yaml
    place: {along: Wall, at: -7, offset: 165}
  Sun:
    Transform: {position: [380, 330, -2000], rotation: [90, -9, 0]}
    Mesh: {shape: disc, size: 260, color: "#ffe27a", glow: 1.1, haze: 0, shadow: false, segments: 20}
    Light: {color: "#b8662a", range: 0, halo: 380}
  River:
    WallBand: {offset: [24, 42], span: [-75, 75]}
    Mesh: {color: "#ff5a1f", shader: shaders/lava.glsl, glow: 1.25, layer: 2, shadow: false}
  Lava: {repeat: {along: Wall, spacing: 20, offset: 33}, Collider: {size: [28, 0.2, 17], surface: lava}}
  # The wall glows only to the sides, which leaves a dark backdrop behind the pitcher.
  Embers:
    children:
      Left:
        WallBand: {offset: [-0.3, -0.1], height: [0, 2.6], span: [-45, -8]}
        Mesh: &embers {color: "#3d2845", accent: "#ff7a1f", pattern: cracks, pattern_size: 8, accent_glow: 1.3, shadow: false}
      Right: {WallBand: {offset: [-0.3, -0.1], height: [0, 2.6], span: [8, 45]}, Mesh: *embers}
  Statues:
    children:
      Elder: {instance: props/volcano/elder.yaml, place: {along: Wall, at: -19, offset: 9}, Transform: {rotation: [0, 14, 2], scale: 1.35}}
      Junior: {instance: &head props/volcano/stone-head.yaml, place: {along: Wall, at: -24, offset: 10}, Transform: {rotation: [0, 16, -4], scale: 0.9}}
      Watcher: {instance: *head, place: {along: Wall, at: 43, offset: 14}, Transform: {rotation: [0, -12, 3], scale: 1.2}}
      Umpires: {instance: *head, repeat: {layout: ring, count: 3, radius: 30, from: 158, to: 202}, Transform: {scale: 0.55}}
  Hut:
    instance: props/volcano/hut.yaml
    place: {along: Wall, at: 37, offset: 13}
  Gong:
    instance: props/volcano/gong.yaml
    place: {along: Wall, at: 19, offset: 4}
    Transform: {position: [0, -1, 0], scale: 1.1}
  Pineapple:
    instance: props/volcano/pineapple.yaml
    place: {along: Wall, at: 6, offset: 8}
    Transform: {position: [0, 2, 0]}
  Torches:
    instance: props/volcano/torch.yaml
    params: {halo: 4.5, flicker: 0.4}
    repeat: {along: Wall, from: -44, to: 44, count: 6, offset: 1.6}
    Transform: {scale: 13}
  PlateTorches:
    instance: props/volcano/torch.yaml
    repeat: {layout: row, count: 2, step: [8.7, 0, 0]}
    Transform: {position: [-4.35, 0, -3], scale: 1.25}
  Palms:
    remove: [Left/4, Right/1, Right/2]      # they would hide the geyser and the pot
    children:
      Centre: {instance: &palm props/volcano/palm.yaml, repeat: {along: Wall, from: 9, to: 19, count: 2, offset: 21, jitter: &lean {yaw: 180, scale: [1.1, 1.6]}}}
      Left: {instance: *palm, repeat: {along: Wall, from: -45, to: -28, count: 4, offset: 19, jitter: *lean}}
      Right: {instance: *palm, repeat: {along: Wall, from: 25, to: 45, count: 4, offset: 21, jitter: *lean}}
      Grove: {instance: *palm, repeat: {layout: scatter, count: 18, radius: [55, 120], from: 66, to: 294, spacing: 16, jitter: *lean}}
  Bushes:
    repeat: {along: Wall, spacing: 11, offset: 17, jitter: {position: [2, 0, 3], yaw: 180, scale: [0.8, 1.3]}}
    Mesh: {shape: rock, size: [12, 11, 9], color: "#2f8a55", segments: 8}
    Collider: {shape: sphere, size: 9.8, surface: leaves}
  Crags:
    repeat: {layout: scatter, count: 46, radius: [195, 420], from: 16, to: 325, jitter: {yaw: 180, scale: [0.6, 1.7]}}
    Mesh: {shape: rock, size: [22, 26, 17], color: "#59395c", faceted: true, segments: 6}
  Peaks:
    repeat: {layout: ring, count: 17, radius: 900, jitter: {position: [90, 0, 90], yaw: 180, scale: [0.6, 1.25]}}
    Mesh: {shape: lathe, points: [[220, 0], [100, 30], [26, 84], [0, 76]], color: "#6b3566", faceted: true, segments: 8, shadow: false}
  Sparks:
    Transform: {position: [0, 6, -150]}
    Emitter: {stream: true, style: spark, count: 90, area: [240, 6, 40], speed: 2, force: [0.4, 2.2, 0], life: 8, size: 0.4, colors: ["#ffd23c", "#ff6a1f"]}
  Vultures:
    Transform: {position: [34, 42, -190]}
    Spin: {speed: [0, 24, 0]}
    children:
      Birds:
        repeat: {layout: ring, count: 3, radius: 16, jitter: {position: [0, 4, 0]}}
        Transform: {rotation: [0, 90, 12]}
        Mesh: {shape: extrusion, size: [1, 1, 1.6], points: [[0, -0.6], [2, 0.6], [5, 0.4], [2, 1.5], [0, 0.5], [-2, 1.5], [-5, 0.4], [-2, 0.6]], color: "#2a1a33", shadow: false}
  Village: {instance: props/volcano/village.yaml}
  Geyser:
    instance: props/volcano/geyser.yaml
    place: {along: Wall, at: -29, offset: 25}
  BeanPot:
    instance: props/volcano/bean-pot.yaml
    place: {along: Wall, at: 29, offset: 33}
  Stack:
    instance: props/stack.yaml
    params: {shape: cylinder, color: "#2fa89a", accent: "#ffe9b0", glow: 0.45}
    place: {along: Wall, at: -7, offset: 25.5}

connections:
  - {signal: home_run, group: fans, action: cheer}
