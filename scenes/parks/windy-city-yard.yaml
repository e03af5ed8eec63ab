# An old brick yard under the skyline, on a bright and blowy day.
extends: parks/base.yaml

params: {grass: "#4fb04f", grass_dark: "#3d9a48", grass_pattern: checks, dirt: "#c9825c", dirt_dark: "#a8644a"}

remove: [Hills, Trees]

overrides:
  Park:
    Music: {tune: windy-city-yard}
    Park:
      name: Windy City Yard
      blurb: The wind off the lake carries to right and knocks down anything to left.
      wind: {speed: 14 mph, toward: 95}
      pitcher: lentil-lou
      boss: the-gale
    SpecialBalls:
      rolls:
        - {ball: super-fast, pitches: [fastball, slider], chance: 1/3}
  Wall:
    Wall:
      material: ivy
      color: "#2a6b38"
      points:
        - {angle: -45, distance: 105, height: 3.6}
        - {angle: -22.5, distance: 112, height: 3.6}
        - {angle: 0, distance: 121, height: 3.6}
        - {angle: 22.5, distance: 114, height: 3.6}
        - {angle: 45, distance: 107, height: 3.6}
  Sky:
    Environment: {sky: "#2f7fe0", horizon: "#d6ecff", sun_angle: 212, sun_height: 44, shade: "#94a0d6", haze: 1200}
  Cameras/Outfield:
    place: {at: -8, offset: -55}
    Transform: {position: [0, 9, 0]}
    Camera: {look_at: [16, 26, -170], fov: 52}
  Ground: {Mesh: {color: "#9096ab", accent: "#7b8199", pattern: panels, pattern_size: 46}}
  Field/Fence: {Mesh: {color: "#a5503d", accent: "#cdb8a2", pattern: bricks, pattern_size: 1.2}}
  Scoreboard:
    place: {at: 28.5, offset: 7}
    params: {frame: "#2f6f5f", legs: "#2f6f5f"}
    Transform: {position: [0, -1, 0], rotation: [0, 12, 0], scale: 0.72}
  Stands/Outfield:
    repeat: {from: -43, to: -11, spacing: 15}
    params: &seats {color: "#dfe6f0", trim: "#2f6f5f"}
    Transform: {position: [0, 3, 0]}
    overrides:
      Footing: {Transform: {position: [0, -1.5, -3.8]}, Mesh: {size: [14.4, 3, 7.8], color: "#a5503d"}}
  Stands/ThirdBase: {params: *seats}
  Stands/FirstBase: {params: *seats}

entities:
  Railway:
    instance: props/city/railway.yaml
    Transform: {position: [0, 0, -134]}
  HotDog:
    instance: props/city/hot-dog-sign.yaml
    place: {along: Wall, at: 19.5, offset: 5.5}
    Transform: {scale: 1.17}
  WaterTank:
    instance: props/city/water-tank.yaml
    place: {along: Wall, at: -6.5, offset: 6.5}
  # Dark and tall behind the pitcher.
  Ivy:
    place: {along: Wall, at: 1.5, offset: 4}
    Transform: {position: [0, 4, 0]}
    Mesh: {size: [24, 8, 4], round: 1.5, color: "#23603a", pattern: leaves, pattern_size: 4}
    Collider: {shape: box, surface: leaves}
  Flags:
    instance: props/city/flag.yaml
    repeat: {along: Wall, from: -38, to: -13, count: 4, offset: 1.5, top: true, vary: {color: ["#e8503f", "#ffc42e", "#3f7fd6"]}}
  Flats:
    instance: &flats props/city/flats.yaml
    repeat: {layout: ring, count: 11, centre: [0, 0, 500], radius: 685, from: -11, to: 11, jitter: {scale: [1.05, 1.3]}, vary: {bricks: &bricks ["#b8604a", "#d99a62", "#8f4f52", "#c9785a"]}}
  Neighbours:
    children:
      Right:
        instance: *flats
        repeat: &street {layout: ring, count: 6, centre: [0, 0, -45], radius: 102, from: 62, to: 152, jitter: {scale: [1.1, 1.5]}, vary: {bricks: *bricks}}
      Left: {instance: *flats, repeat: {<<: *street, from: 208, to: 298}}
  Spire:
    instance: props/city/spire.yaml
    Transform: {position: [-105, 0, -600]}
  Skyline:
    instance: &tower props/city/tower.yaml
    repeat:
      layout: ring
      count: 17
      radius: 470
      from: -46
      to: 20
      jitter: {position: [6, 0, 50], yaw: 25, scale: [0.7, 1.2]}
      vary: {walls: &walls ["#7f9cc9", "#c9b49a", "#5f7fb8", "#5fa8b0", "#b88f8a", "#e0e4f0"], glass: &glass ["#d6ecff", "#46608f"]}
  Outskirts:
    instance: *tower
    repeat: {layout: ring, count: 46, radius: 400, from: 34, to: 312, jitter: {position: [20, 0, 40], yaw: 25, scale: [0.5, 1.1]}, vary: {walls: *walls, glass: *glass}}
  BigWheel:
    instance: props/city/big-wheel.yaml
    Transform: {position: [148, 0, -270], rotation: [0, -25, 0], scale: 1.1}
  Lake:
    Transform: {position: [520, 0, -950]}
    Mesh: {shape: disc, size: [1000, 1, 1100], color: "#3f9fe0", shader: shaders/water.glsl, uniforms: {ripple: 40}, glow: 0.3, layer: 1, shadow: false}
  Blimp:
    instance: props/city/blimp.yaml
    Transform: {position: [45, 76, -340]}
    Sway: {offset: [30, 2, 0], period: 70}
  Lights:
    instance: props/light-tower.yaml
    repeat: {along: Wall, from: -45, to: 45, count: 2, offset: 8}
  Cart:
    instance: props/city/hot-dog-cart.yaml
    Transform: {position: [4.5, 0, -3.3], rotation: [0, -30, 0], scale: 0.7}
  Leaves:
    Transform: {position: [-34, 5, -45]}
    Emitter: {stream: true, style: confetti, count: 36, area: [20, 8, 40], speed: 1, force: [7, -0.4, 0], life: 11, size: 0.22, colors: ["#e8a33a", "#6cb84e"]}
  Fan:
    instance: props/city/fan.yaml
    place: {along: Wall, at: -27, offset: 16}
    Transform: {rotation: [0, 32, 0]}
  Hoop:
    instance: props/city/hoop.yaml
    place: {along: Wall, at: 34, offset: 20}
  # Where home runs come down: a market square, and an avenue beyond the railway.
  Streets:
    children:
      Square: {WallBand: {offset: [1, 85], span: [-60, 60]}, Mesh: {color: "#e6c9a0", accent: "#d6a880", pattern: checks, pattern_size: 7, layer: 1, shadow: false}}
      Court: {place: {along: Wall, at: 34, offset: 21}, Mesh: &paint {shape: plane, size: [25, 1, 26], color: "#3f7fd6", layer: 2, shadow: false}}
      Circle: {place: {along: Wall, at: 34, offset: 20}, Mesh: {<<: *paint, shape: disc, size: 17, color: "#fff6e4", layer: 3, segments: 20}}
      Key: {place: {along: Wall, at: 34, offset: 20}, Mesh: {<<: *paint, shape: disc, size: 15.6, color: "#ff8a3c", layer: 4, segments: 20}}
      Avenue: {Transform: {position: [0, 0, -150]}, Mesh: {<<: *paint, size: [320, 1, 15], color: "#565c78"}}
      Line: {Transform: {position: [0, 0, -150]}, Mesh: {<<: *paint, size: [320, 1, 0.6], color: "#565c78", accent: "#ffd447", pattern: stripes, pattern_size: 9, layer: 3}}
      Crossings:
        repeat: {layout: row, count: 3, step: [56, 0, 0]}
        Transform: {position: [-42, 0, -150], rotation: [0, 90, 0]}
        Mesh: {<<: *paint, size: [15, 1, 7], color: "#565c78", accent: "#fff6e4", pattern: stripes, pattern_size: 2.5, layer: 4}
      Green: {Transform: {position: [0, 0, -168]}, Mesh: {<<: *paint, size: [320, 1, 14], color: "#5fb84f", accent: "#4aa648", pattern: stripes, pattern_size: 6}}
      Limes:
        repeat: {layout: row, count: 8, step: [22, 0, 0], jitter: {position: [3, 0, 2], scale: [0.85, 1.15]}}
        Transform: {position: [-66, 0, -169]}
        Mesh: {shape: lathe, points: [[0.4, 0], [0.4, 2.4], [2.8, 3], [3.4, 5], [2.2, 7.4], [0, 8.2]], color: "#3f9a45", pattern: leaves, pattern_size: 3, segments: 7}
      Cafe:
        instance: props/suburb/picnic.yaml
        repeat: {along: Wall, from: 10, to: 25, count: 3, offset: 14, jitter: {yaw: 30}, vary: {color: &bright ["#e8503f", "#3f7fd6", "#ffb62e", "#2fa89a"]}}
      Shoppers:
        repeat: {along: Wall, from: -32, to: -20, count: 3, offset: 15.5, jitter: {yaw: 40}}
        Crowd: {columns: 3, rows: 2, step: [3, 0, 3], height: 2.5, fill: 0.6}
      Corner: {instance: props/suburb/picnic.yaml, place: {along: Wall, at: 37, offset: 43}}
  Taxi:
    instance: props/city/car.yaml
    Transform: {position: [-56, 0, -146]}
    repeat: {layout: row, count: 5, step: [33, 0, 0], jitter: {position: [4, 0, 0]}}
  Car:
    instance: props/city/car.yaml
    Transform: {position: [-28, 0, -154], rotation: [0, 180, 0]}
    repeat: {layout: row, count: 4, step: [34, 0, 0], jitter: {position: [4, 0, 0]}, vary: {paint: *bright}}
  Market:
    instance: props/city/stall.yaml
    repeat: {along: Wall, from: -35, to: -23, count: 2, offset: 23, vary: {color: *bright}}
  Stack:
    instance: props/stack.yaml
    params: {color: "#3f7fd6", accent: "#fffaf0", pattern: planks, pattern_size: 2}
    place: {along: Wall, at: 9.5, offset: 5}
