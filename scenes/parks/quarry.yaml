# The floor of a working pit, at noon.
extends: parks/base.yaml

params: {grass: "#8aa845", grass_dark: "#76993f", grass_pattern: stripes, dirt: "#c98a5a", dirt_dark: "#9c6845"}

remove: [Stands/Outfield, Trees, Hills]

overrides:
  Park:
    Music: {tune: quarry}
    Park:
      name: Quarry
      blurb: A pit with sheer, stepped sides. LIFT it, or hit the rock.
      air: 0.85
      pitcher: rocky-fava
    SpecialBalls:
      rolls:
        - {ball: heavy, chance: 1/4}
  Wall:
    Wall:
      material: stone
      color: "#8a6a58"
      points:
        - {angle: -45, distance: 78, height: 10, straight: true}
        - {angle: -18, distance: 88, height: 10}
        - {angle: -18, distance: 95, height: 14, straight: true}
        - {angle: 14, distance: 95, height: 14}
        - {angle: 14, distance: 91, height: 7, straight: true}
        - {angle: 45, distance: 82, height: 7}
    WallStyles: {materials: {stone: {face: {pattern_size: 11}, cap: {color: "#ffc42e"}, post: {color: "#6b4f3d"}, spacing: 60}}}
  Sky:
    Environment: {sky: "#2a93dd", horizon: "#ffe9c9", sun_angle: 140, sun_height: 52, shade: "#a893bd", haze: 1300}
  Cameras/Aerial:
    Transform: {position: [0, 52, 66]}
    Camera: {look_at: [0, 8, -82]}
  Cameras/Outfield:
    place: {at: 22, offset: -42}
    Transform: {position: [0, 20, 0]}
    Camera: {look_at: [-18, 24, -140], fov: 50}
  Ground: {Mesh: {color: "#dbb382", accent: "#c29468", pattern_size: 30}}
  Field/Fence: {Mesh: {color: "#ff9a2e", accent: "#fffaf0", pattern: stripes, pattern_size: 3}}
  Scoreboard:
    place: {at: 29.5, offset: 14, top: true}
    params: {frame: "#ffc42e", face: "#39405c", legs: "#39405c"}
    Transform: {position: [0, -2, 0], rotation: [0, 14, 0], scale: 0.55}
  Stands/ThirdBase: {params: &seats {color: "#f0dcb8", trim: "#ff9a2e"}}
  Stands/FirstBase: {params: *seats}

entities:
  # The wall is the first face of the pit. Each ledge behind it is as high as its stretch of wall.
  Ledges:
    children:
      Left: {WallBand: {offset: [0.2, 60], height: [9.9, 9.9], span: [-45, -18.01]}, Mesh: &ledge {color: "#e6c08e", accent: "#cf9f6e", pattern: mottle, pattern_size: 18}}
      Centre: {WallBand: {offset: [0.2, 58], height: [13.9, 13.9], span: [-17.99, 13.99]}, Mesh: *ledge}
      Right: {WallBand: {offset: [0.2, 61], height: [6.9, 6.9], span: [14.01, 45]}, Mesh: *ledge}
  # What makes the ledges solid: blocks that follow the wall, and others behind them out to the cliffs.
  Rock:
    children:
      Left: {repeat: {along: Wall, from: -40, to: -25.2, count: 3, offset: 13.3, top: true}, Collider: &rock {size: [16, 14, 24], offset: [0, -7.1, 0], surface: stone}}
      Centre: {repeat: {along: Wall, from: -12.5, to: 8.8, count: 3, offset: 13.3, top: true}, Collider: *rock}
      Right: {repeat: {along: Wall, from: 20.5, to: 40, count: 3, offset: 13.3, top: true}, Collider: *rock}
      LeftStep: {place: {along: Wall, at: -21, offset: 1, top: true}, Transform: {rotation: [0, -25, 0]}, Collider: &step {<<: *rock, size: [8, 14, 15], offset: [0, -7.1, -9.5]}}
      RightStep: {place: {along: Wall, at: 17, offset: 1, top: true}, Transform: {rotation: [0, 23, 0]}, Collider: *step}
      FarLeft: {repeat: {layout: ring, count: 3, radius: 125, from: -38.5, to: -23}, Transform: {position: [0, 10, 0]}, Collider: &far {<<: *rock, size: [23, 14, 48]}}
      FarCentre: {repeat: {layout: ring, count: 6, radius: 126, from: -15, to: 11.3}, Transform: {position: [0, 14, 0]}, Collider: {<<: *far, size: [13.5, 14, 54]}}
      FarRight: {repeat: {layout: ring, count: 4, radius: 125, from: 17, to: 38.5}, Transform: {position: [0, 7, 0]}, Collider: *far}
  Cliffs:
    overrides:                # the blocks that home runs reach
      Lower/1: {children: {Mine: &mine {instance: props/quarry/mine.yaml, Transform: &edge {position: [0, 12, 18]}}}}
      Lower/2: {children: {Dig: &dig {instance: props/quarry/fossil.yaml, Transform: *edge}}}
      Lower/3: {children: {Mine: {<<: *mine, params: {foot: [0, -12, 0.1], name: No. 2 PIT}}}}
      Lower/4: {children: {Dig: &low {<<: *dig, params: {bones: [0, -7, 0.1], scale: 1.3, tents: "#e8503f"}}}}
      Lower/5: {children: {Mine: {<<: *mine, params: {foot: [0, -12, 0.1], name: No. 3 PIT}}}}
      Lower/6: {children: {Dig: *low}}
      Lower/26: {children: {Dig: {<<: *dig, params: {bones: [0, -4.5, 0.1], scale: 1.3}}}}
      Lower/27: {children: {Mine: {<<: *mine, params: {foot: [0, -9, 0.1], name: No. 4 PIT}}}}
      Lower/28: {children: {Dig: {<<: *dig, params: {bones: [0, -5, 0.1], scale: 1.3, tents: "#9a6bc4"}}}}
      Lower/29: {children: {Mine: {<<: *mine, params: {foot: [0, -9, 0.1], name: No. 5 PIT}}}}
      Lower/30: {children: {Dig: *dig}}
      Upper/4: {children: {Dig: &rim {<<: *dig, params: {bones: [0, -5, 0.1], tents: "#ffb02c"}, Transform: {position: [0, 19.7, 25], scale: 1.4}}}}
      Upper/5: {children: {Dig: *rim}}
    children:
      Lower:
        repeat: {layout: ring, count: 30, centre: [0, 0, -45], radius: 122, jitter: {position: [2, 1.5, 2], yaw: 9}}
        Transform: {position: [0, 7, 0]}
        Mesh: &strata {size: [30, 24, 36], color: "#d99a62", accent: "#bd784f", pattern: bands, pattern_size: 7}
        Collider: {surface: stone}
      Upper:
        repeat: {layout: ring, count: 30, centre: [0, 0, -45], radius: 160, from: 6, to: 354, jitter: {position: [3, 2.5, 3], yaw: 10}}
        Transform: {position: [0, 11, 0]}
        Mesh: {<<: *strata, size: [40, 38, 50], color: "#e8b57a", accent: "#cf8f5c"}
        Collider: {surface: stone}
        children:
          Turf: {Transform: {position: [0, 19.2, 0]}, Mesh: {size: [41, 1.2, 51], color: "#6fa845"}}
  Rubble:
    repeat: {layout: scatter, count: 12, radius: [40, 75], from: 84, to: 276, spacing: 8, jitter: {yaw: 180, scale: [0.4, 1.5]}}
    Mesh: &rubble {shape: rock, size: [7, 7, 6], color: "#cfa87a", faceted: true, segments: 6}
  Shoulders:
    repeat: {along: Wall, from: -45, to: 45, count: 2, offset: 23}
    Mesh: {<<: *rubble, size: [16, 24, 44], color: "#bd8a5f"}
    Collider: {surface: stone}
  Pines:
    instance: props/tree.yaml
    Transform: {position: [0, 28, 0]}
    repeat: {layout: ring, count: 30, centre: [0, 0, -45], radius: 160, jitter: {position: [10, 0, 10], yaw: 180, scale: [0.9, 1.4]}}
  Mesas:
    repeat: {layout: ring, count: 14, radius: 700, jitter: {position: [80, 0, 80], yaw: 180, scale: [0.7, 1.2]}}
    Mesh: {shape: lathe, points: [[190, 0], [110, 50], [96, 118], [0, 118]], color: "#d98f6a", faceted: true, segments: 7, shadow: false}
  Carving:
    instance: props/quarry/carving.yaml
    place: {along: Wall, at: 5.5, offset: 27, top: true}
    Transform: {position: [0, -2.5, 0], scale: 0.85}
  Crane:
    instance: props/quarry/crane.yaml
    place: {along: Wall, at: -21, offset: 32, top: true}
    Transform: {scale: 0.9}
  Digger:
    instance: props/quarry/digger.yaml
    place: {along: Wall, at: -33, offset: 10, top: true}
    Transform: {scale: 0.8}
  Truck:
    instance: props/quarry/dump-truck.yaml
    place: {along: Wall, at: -8, offset: 16, top: true}
    Transform: {rotation: [0, 90, 0], scale: 0.9}
    Sway: {offset: [9, 0, 0], period: 22}
  Dynamite:
    instance: props/quarry/tnt-stack.yaml
    place: {along: Wall, at: 20, offset: 22, top: true}
    Transform: {rotation: [0, 16, 0], scale: 0.9}
  SpareCharge:
    instance: props/quarry/charge.yaml
    Transform: {position: [3.9, 0, -2.4], rotation: [0, -25, 0], scale: 0.6}
  Crew:
    groups: [fans]
    repeat: {along: Wall, from: 24, to: 42, spacing: 12, offset: 1.2, top: true}
    Crowd: {columns: 5, step: [2.2, 0, 0], height: 2.6, fill: 0.8, colors: ["#ffc42e", "#ff9a2e", "#8fd14f"]}
  Warning:
    instance: props/suburb/poster.yaml
    params: {text: HARD HATS ON, color: "#ffc42e", ink: "#39405c"}
    place: {along: Wall, at: -31, offset: -0.5}
    Transform: {position: [0, 3.4, 0], scale: 1.3}
  Works:
    children:
      Left: {instance: &works props/quarry/ledge-works.yaml, params: {span: [-45, -18.01], from: -43, to: -20, height: [9.95, 9.95]}}
      Centre: {instance: *works, params: {span: [-17.99, 13.99], from: -16, to: 12, height: [13.95, 13.95]}}
      Right: {instance: *works, params: {span: [14.01, 45], from: 16, to: 43, height: [6.95, 6.95]}}
  Conveyor:
    instance: props/quarry/conveyor.yaml
    params: {push: [16.5, 22.5, -27.5]}
    Transform: {position: [71, 7, -101.5], rotation: [0, -35, 0]}
  Crusher:
    instance: props/quarry/crusher.yaml
    Transform: {position: [-65, 10, -100], rotation: [0, 33, 0]}
  Stack:
    instance: props/stack.yaml
    params: {shape: cylinder, color: "#3f7fd6", accent: "#ffd447", top: "#e8503f"}
    place: {along: Wall, at: -9.5, offset: 52}
    Transform: {position: [0, 13.9, 0]}

connections:
  - {signal: home_run, group: fans, action: cheer}
