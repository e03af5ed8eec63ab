# A ballpark on a moon base. The wall is nearly twice as far as most, so everything beyond it is built large.
extends: parks/base.yaml

params: {grass: "#9395b3", grass_dark: "#7d7fa2", dirt: "#5d60a8", dirt_dark: "#494b8c", chalk: "#8ff3ff"}

remove: [Trees, Clouds, Hills]

overrides:
  Park:
    Music: {tune: moon-stadium}
    Park:
      name: Moon Stadium
      blurb: Everything flies, and the wall is a long way off.
      gravity: 0.6
      air: 0.5
      pitcher: jelly-nova
      boss: the-alien
    SpecialBalls:
      rolls:
        - {ball: anti-gravity, pitches: [curveball, sinker, changeup], chance: 1/3}
  Wall:
    Wall:
      material: panels
      color: "#343a85"
      points:
        - {angle: -45, distance: 185, height: 6}
        - {angle: -22.5, distance: 205, height: 6}
        - {angle: 0, distance: 218, height: 6}
        - {angle: 22.5, distance: 205, height: 6}
        - {angle: 45, distance: 185, height: 6}
    WallStyles: {materials: {panels: {face: {pattern_size: 6}, post: {color: "#ff8a3c", size: 1.2}, spacing: 28}}}
  Sky:
    Environment:
      sky: "#04041a"
      horizon: "#241f5e"
      sun_angle: 118
      sun_height: 32
      sun_glare: 0
      sunlight: "#fffaf4"
      shade: "#6b6cb4"
      rim: "#8fe3ff"
      haze: 1900
      stars: 4000
      shadow_centre: [0, 0, -125]
      shadow_radius: 200
  Cameras/Aerial:
    Transform: {position: [0, 34, 62]}
    Camera: {look_at: [0, 14, -110], fov: 48}
  Cameras/Outfield:
    place: {at: -14, offset: -85}
    Transform: {position: [0, 16, 0]}
    Camera: {look_at: [-4, 30, -250], fov: 48}
  Ground: {Mesh: {color: "#a9aac6", accent: "#7d7fa2", pattern_size: 90}}
  Field/Fence: {Mesh: {color: "#e9ecfa", accent: "#ff8a3c", pattern: stripes, pattern_size: 8}}
  Poles: {Transform: {scale: 1.7}, params: {color: "#ff8a3c", glow: 0.9}}
  Marks: {Transform: {position: [0, -2.8, 0], scale: 1.7}}
  Scoreboard:
    place: {at: 29, offset: 12}
    Transform: {rotation: [0, 12, 0], scale: 1.3}
    params: {frame: "#e9ecfa", face: "#15174a", legs: "#ff8a3c", title: "#8ff3ff", digits: "#b6ff7a", glow: 1.1}
  Stands/Outfield:
    repeat: {from: -43, to: -23, spacing: 31, offset: 4}
    Transform: {position: [0, 4.2, 0], scale: 2.1}
    params: &seats {color: "#e9ecfa", trim: "#ff8a3c", fans: ["#7dee5a", "#57d8ff", "#ff7ac8", "#b58cff", "#fff27a"]}
    overrides:
      Footing: {Transform: {position: [0, -1, -3.8]}, Mesh: {size: [14.4, 2, 7.8]}}
  Stands/ThirdBase: {params: *seats}
  Stands/FirstBase: {params: *seats}

entities:
  Earth:
    instance: props/moon/earth.yaml
    Transform: {position: [230, 370, -2400], rotation: [8, -5, -12], scale: 430}
  Rocket:
    instance: props/moon/rocket.yaml
    place: {along: Wall, at: -10, offset: 26}
    Transform: {scale: 1.12}
  Dish:
    instance: props/moon/dish.yaml
    place: {along: Wall, at: -19.5, offset: 18}
    Transform: {scale: 1.15}
  Domes:
    children:
      Garden: {instance: &dome props/moon/dome.yaml, place: {along: Wall, at: 6.5, offset: 50}, Transform: {scale: 0.9}}
      Canteen: {instance: *dome, place: {along: Wall, at: 35, offset: 60}, Transform: {scale: 1.15}, params: {glass: "#e86fc0"}}
      Dormitory: {instance: *dome, place: {along: Wall, at: 42, offset: 50}, params: {glass: "#5f8cff"}}
      Depot: {instance: *dome, place: {along: Wall, at: -31, offset: 75}, Transform: {scale: 1.5}, params: {glass: "#5f8cff"}}
      Clubhouses: {instance: *dome, repeat: {layout: ring, count: 3, radius: 75, from: 100, to: 260}, Transform: {scale: 0.75}}
  Saucer:
    instance: props/moon/visitor.yaml
    place: {along: Wall, at: 20, offset: 24}
    Transform: {position: [0, -9, 0], scale: 2.7}
  Satellite:
    instance: props/moon/satellite.yaml
    place: {along: Wall, at: -1.5, offset: 6}
    Transform: {position: [0, 42, 0], rotation: [-15, 0, 14], scale: 0.85}
    Sway: {offset: [2, 1.5, 0], angle: [0, 12, 6], period: 11}
  Rover:
    instance: props/moon/rover.yaml
    Transform: {scale: 1.5}
    Travel: {path: [[150, 0, -230], [70, 0, -300], [-20, 0, -300], [-20, 0, -232], [50, 0, -226], [100, 0, -245], [150, 0, -230]], speed: 7, phase: 0.58}
  Towers:
    instance: props/light-tower.yaml
    groups: [lights]
    repeat: {along: Wall, from: -37, to: 37, count: 2, offset: 24}
    Transform: {scale: 1.5}
  InfieldTowers:
    instance: props/light-tower.yaml
    repeat: {layout: ring, count: 4, radius: 52, from: 75, to: 285}
    Transform: {scale: 0.7}
  Slogans:
    children:
      Left:
        place: {along: Wall, at: -16.8, offset: -1.5}
        Transform: {position: [0, 3, 0]}
        Sign: &slogan {text: ONE GIANT LEAP, height: 3.2, color: "#ffb15c", glow: 1}
      Right:
        place: {along: Wall, at: 16.8, offset: -1.5}
        Transform: {position: [0, 3, 0]}
        Sign: {<<: *slogan, text: FOR BEANKIND}
  Craters:
    instance: props/moon/crater.yaml
    repeat: {layout: scatter, count: 16, radius: [400, 620], from: -75, to: 75, spacing: 62, jitter: {scale: [1.5, 4]}}
  FoulCraters:
    instance: props/moon/crater.yaml
    repeat: {layout: scatter, count: 14, radius: [110, 300], from: 62, to: 298, spacing: 45, jitter: {scale: [0.8, 2.4]}}
  # Craters in fair ground are pressed flat, since the ball rolls over them.
  Dents:
    instance: props/moon/crater.yaml
    Transform: {scale: [0.6, 0.14, 0.6]}
    repeat: {layout: scatter, count: 18, radius: [56, 175], from: -40, to: 40, spacing: 20, jitter: {scale: [0.6, 1.4]}}
  Boulders:
    repeat: {along: Wall, count: 30, offset: [14, 130], jitter: {yaw: 180, scale: [0.5, 1.5]}}
    Mesh: {shape: rock, size: [9, 8, 7], color: "#8d8eb2", faceted: true, segments: 6}
    Collider: {shape: sphere, size: 7.2, surface: stone}
  Highlands:
    repeat: {layout: ring, count: 22, radius: 900, jitter: {position: [80, 0, 80], yaw: 180, scale: [0.65, 1.2]}}
    Mesh: {shape: lathe, points: [[210, 0], [130, 28], [84, 66], [62, 60], [0, 30]], color: "#8586b0", faceted: true, segments: 9, shadow: false}
  Crystals:
    repeat: {layout: row, count: 2, step: [8.5, 0, 0]}
    Transform: {position: [-4.25, 0, -2.8]}
    Mesh: {shape: rock, size: [0.9, 0.4, 0.7], color: "#a9aac6", faceted: true, segments: 8}
    children:
      Shards:
        repeat: {layout: ring, count: 5, radius: 0.05, jitter: {scale: [0.55, 1.2]}}
        Transform: {rotation: [-24, 0, 0]}
        Mesh: {shape: lathe, points: [[0.05, 0], [0.1, 0.5], [0, 0.7]], color: "#ff7ac8", glow: 0.5, faceted: true, segments: 5}
  Outskirts: {instance: props/moon/outskirts.yaml}
  Rings:
    instance: props/moon/boost-rings.yaml
    params: {push: [-3, 3, -34]}
    Transform: {position: [-100, 38, -184], rotation: [0, 11, 0]}
  LandingZone:
    instance: props/landing-zone.yaml
    params: {color: "#ff8a3c", ground: "#343a85", fans: ["#7dee5a", "#57d8ff", "#ff7ac8"]}
    Transform: {position: [-128, 0, -338], rotation: [0, 10, 0], scale: 1.9}
  Crater:
    instance: props/moon/golf-crater.yaml
    Transform: {position: [-152, 0, -181], rotation: [0, 40, 0]}
  Stack:
    instance: props/stack.yaml
    params: {color: "#ff7a3d", accent: "#f7f4ff", top: "#6fe8ff", pattern: panels, pattern_size: 1.1}
    place: {along: Wall, at: 10, offset: 27}

connections:
  - {signal: home_run, group: lights, action: flash}
  - {signal: home_run, group: fans, action: cheer}
