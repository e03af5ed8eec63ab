extends: parks/base.yaml

params: {grass: "#6cbe45", grass_dark: "#55aa3d"}

overrides:
  Park:
    Park:
      name: Sandlot Field
      blurb: Still air and an honest fence. Mind the neighbours' windows.
      boss: backyard-benny
    SpecialBalls:
      rolls:
        - {ball: money, chance: 1/6}
  Wall:
    Wall: {material: planks, color: "#c9955c"}
  Sky:
    Environment:
      {sky: "#2f8fe8", horizon: "#ffefd2", sun_angle: 150, sun_height: 38, sunlight: "#fff6e0", shade: "#9c9fd0", haze: 1100}
  Cameras/Outfield:
    place: {at: 9, offset: -52}
    Transform: {position: [0, 7, 0]}
    Camera: {look_at: [-10, 16, -140], fov: 48}
  Ground: {Mesh: {color: "#74bd4a", accent: "#58a843"}}
  Field/Fence: {Mesh: {color: "#c9955c", pattern_size: 2}}
  Scoreboard:
    place: {at: 17, offset: 7}
    Transform: {position: [0, -1.5, 0], rotation: [0, 12, 0], scale: 0.88}
  Stands/Outfield:
    repeat: {from: 35, to: 44}
  Trees:
    repeat: {count: 30, offset: [62, 120], spacing: 15, jitter: {scale: [1.4, 2.1]}}
  Hills: {Mesh: {color: "#6ab35c"}}
  Roses/1: {visible: false}      # these two would grow through the trampoline
  Roses/10: {visible: false}

entities:
  TreeHouse:
    instance: props/suburb/tree-house.yaml
    place: {along: Wall, at: -12.5, offset: 17}
    Transform: {rotation: [0, -8, 0], scale: 0.97}
  WaterTower:
    instance: props/suburb/water-tower.yaml
    place: {along: Wall, at: 7.5, offset: 58}
  Kite:
    instance: props/suburb/kite.yaml
    place: {along: Wall, at: -5, offset: 5}
  Balloons:
    instance: props/suburb/balloons.yaml
    place: {along: Wall, at: 27.5, offset: 5.5}
    Transform: {position: [0, -1.5, 0]}
  Dog:
    instance: props/suburb/dog.yaml
    place: {along: Wall, at: 10, offset: 6}
    Transform: {scale: 0.85}
  Washing:
    instance: props/suburb/washing.yaml
    place: {along: Wall, at: -21, offset: 7}
    Transform: {rotation: [0, -14, 0]}
  Greenhouse:
    instance: props/suburb/greenhouse.yaml
    place: {along: Wall, at: -27, offset: 3.5}
  YellowHouse:
    instance: &house props/suburb/house.yaml
    place: {along: Wall, at: -30, offset: 24}
    Transform: {rotation: [0, -30, 0]}
  BlueHouse:
    instance: *house
    params: {walls: "#8fd0f0", roof: "#4a5f9a", door: "#e8503f"}
    place: {along: Wall, at: -22, offset: 46}
    Transform: {rotation: [0, -25, 0], scale: 1.15}
  PinkHouse:
    instance: *house
    params: {walls: "#ffb3b0", roof: "#7a5aa8", door: "#2fa89a"}
    place: {along: Wall, at: 31, offset: 26}
    Transform: {rotation: [0, 28, 0]}
    children:
      PoolSide: {instance: props/suburb/window.yaml, Transform: {position: [-7.5, 5.5, 0], rotation: [0, -90, 0], scale: 1.4}}
  Neighbours:
    instance: *house
    repeat:
      layout: ring
      count: 11
      centre: [0, 0, -45]
      radius: 108
      from: 62
      to: 303
      jitter: {yaw: 12}
      vary:
        walls: &paints ["#fff1d6", "#ffd97a", "#a8e0c0", "#ffb3b0", "#8fd0f0", "#ffc48a"]
        roof: &tiles ["#d9553f", "#4a5f9a", "#e07b3c", "#3f8f8a"]
  Hedge:
    repeat: {along: Wall, from: -6, to: 6, count: 5, offset: 6.5, jitter: {yaw: 180, scale: [0.9, 1.1]}}
    Transform: {position: [0, 4, 0]}
    Mesh: {shape: rock, size: [10, 10.5, 9], color: "#2f8046", seed: 4}
    Collider: {shape: sphere, size: 9.4, surface: leaves}
  Roses:
    repeat: {along: Wall, from: -45, to: 32, count: 16, offset: [10, 16], spacing: 7, jitter: {yaw: 180, scale: [0.7, 1.1]}}
    Transform: {position: [0, 2, 0]}
    Mesh: {shape: rock, size: [8, 7, 7], color: "#4ba644", accent: "#ff9fc0", pattern: dots, pattern_size: 0.16, segments: 8}
    Collider: {shape: sphere, size: 6.8, surface: leaves}
  Street:
    WallBand: {offset: [72, 82], span: [-180, 180]}
    Mesh: {color: "#8d8fa3", layer: 2, shadow: false}
  Van:
    instance: props/suburb/ice-cream-van.yaml
    Transform: {position: [-46, 0, -8], rotation: [0, 45, 0], scale: 0.6}
  Hillside:
    WallBand: {offset: [130, 330], height: [0, 30], span: [-180, 180]}
    Mesh: {color: "#7cc356", accent: "#5aac4c", pattern: mottle, pattern_size: 90, shadow: false}
  LowerTown:
    instance: props/suburb/cottage.yaml
    Transform: {position: [0, 6, 0]}
    repeat: {layout: ring, count: 20, radius: 285, from: -80, to: 80, jitter: &untidy {position: [8, 0, 8], yaw: 35}, vary: {walls: *paints, roof: *tiles}}
  UpperTown:
    instance: props/suburb/cottage.yaml
    Transform: {position: [0, 20, 0]}
    repeat: {layout: ring, count: 19, radius: 375, from: -78, to: 78, jitter: *untidy, vary: {walls: *paints, roof: *tiles}}
  Woods:
    Transform: {position: [0, 31, 0]}
    Mesh: {shape: rock, size: [44, 26, 30], color: "#459a50", segments: 8, shadow: false}
    repeat: {layout: ring, count: 64, radius: 425, jitter: {position: [14, 2, 6], yaw: 180, scale: [0.7, 1.3]}}
  Avenue:
    instance: props/tree.yaml
    repeat: {layout: scatter, count: 20, centre: [0, 0, -45], radius: [125, 165], from: 60, to: 300, spacing: 22, jitter: {yaw: 180, scale: [1.5, 2.3]}}
  Bunting:
    instance: props/suburb/bunting.yaml
    repeat: {along: Wall, from: 8, to: 45, spacing: 12, offset: 0.5, top: true}
  Onlookers:
    groups: [fans]
    repeat: {along: Wall, from: -42, to: -8, spacing: 13, offset: 1.2, top: true}
    Transform: {position: [0, -0.6, 0]}
    Crowd: {columns: 5, step: [2.4, 0, 0], height: 2.7, fill: 0.8}
  Posters:
    children:
      Diner: {instance: &poster props/suburb/poster.yaml, params: {text: COOL BEANS}, place: {along: Wall, at: -16.5, offset: -0.5}, Transform: &hung {position: [0, 1.4, 0]}}
      Bank: {instance: *poster, params: {text: BEAN COUNTERS, color: "#3f7fd6"}, place: {along: Wall, at: -32, offset: -0.5}, Transform: *hung}
      Warning: {instance: *poster, params: {text: BEWARE OF DOG, color: "#ffd447", ink: "#59382a"}, place: {along: Wall, at: 14.5, offset: -0.5}, Transform: *hung}
      Peas: {instance: *poster, params: {text: PEAS & QUIET, color: "#2fa89a"}, place: {along: Wall, at: 32, offset: -0.5}, Transform: *hung}
  Wagon:
    instance: props/suburb/wagon.yaml
    Transform: {position: [4, 0, -2.1], rotation: [0, -25, 0]}
  Flowers:
    instance: props/suburb/flowers.yaml
    repeat: {layout: scatter, count: 5, centre: [-3.9, 0, -1.8], box: [0.7, 0, 0.9], spacing: 0.25, vary: {petals: ["#ffd447", "#ff8fb0"]}}
  Trampoline:
    instance: props/suburb/trampoline.yaml
    place: {along: Wall, at: -41, offset: 17.5}
    Transform: {scale: 0.8}
  Pool:
    instance: props/suburb/pool.yaml
    place: {along: Wall, at: 22.8, offset: 34}
    Transform: {scale: 0.75}
  # Where home runs come down. Most of it is low and not solid, since every solid here slows `sim`.
  Gardens:
    children:
      Lawn: {WallBand: {offset: [1, 120], span: [-62, 62]}, Mesh: {color: "#86cc52", accent: "#6cbb48", pattern: stripes, pattern_size: 8, layer: 1, shadow: false}}
      Path: {WallBand: {offset: [29, 32], span: [-34, 18]}, Mesh: {color: "#f3e0bc", accent: "#cdb08a", pattern: stones, pattern_size: 5, layer: 2, shadow: false}}
      Pickets: {WallBand: {offset: [47, 47.2], height: [0, 2.6], span: [-56, 56]}, Mesh: {color: "#fffaf0", accent: "#b8c9a0", pattern: planks, pattern_size: 4, glow: 0.4}}
      Picnics:
        instance: props/suburb/picnic.yaml
        repeat: {along: Wall, from: -5, to: 15, count: 4, offset: 23, jitter: &askew {position: [1, 0, 2], yaw: 30}, vary: {color: &bright ["#e8503f", "#3f7fd6", "#ffb62e", "#b26bff"]}}
      Beds:
        instance: props/suburb/bed.yaml
        repeat: {along: Wall, from: -13, to: 15, count: 6, offset: 35.5, vary: {crop: &blooms ["#ff8fb0", "#ffd447", "#ff4a4a", "#fffaf0"]}}
      Borders:
        instance: props/suburb/bed.yaml
        repeat: {along: Wall, from: -10, to: 16, count: 4, offset: 43, vary: {crop: *blooms}}
      Campers: {instance: props/suburb/picnic.yaml, repeat: {layout: ring, count: 2, radius: 193, from: -53, to: -46, vary: {color: *bright}}}
      Party: {instance: props/suburb/picnic.yaml, params: {color: "#b26bff"}, place: {along: Wall, at: 41, offset: 20}}
      Swing: {instance: props/suburb/swing.yaml, place: {along: Wall, at: -22.5, offset: 24}}
  Tent:
    instance: props/suburb/tent.yaml
    repeat: {along: Wall, from: -9, to: 2, count: 2, offset: 53, jitter: *askew, vary: {color: *bright}}
  Car:
    instance: props/city/car.yaml
    repeat: {along: Wall, from: -45, to: -37, count: 2, offset: 79, vary: {paint: *bright}}
  Campsite:
    instance: props/suburb/tent.yaml
    repeat: {layout: ring, count: 5, radius: 206, from: -57, to: -38, jitter: *askew, vary: {color: *bright}}
  StreetLine: {WallBand: {offset: [76.7, 77.3], span: [-70, 70]}, Mesh: {color: "#ffd447", layer: 3, shadow: false}}
  Stack:
    instance: props/stack.yaml
    params: {shape: cylinder, color: "#e8503f"}
    place: {along: Wall, at: 2, offset: 16}

connections:
  - {signal: home_run, group: fans, action: cheer}
