# A pond in the mountains, swept for a game at dusk.
extends: parks/base.yaml

# The ice and the trodden snow are blue enough for a white ball to stand out.
params: {grass: "#4c9fd6", grass_dark: "#7cc4ea", grass_pattern: cracks, dirt: "#9db1de", dirt_dark: "#c3d1f0", chalk: "#e8404f"}

remove: [Trees, Clouds, Hills]

overrides:
  Park:
    Music: {tune: frozen-pond}
    Park:
      name: Frozen Pond
      blurb: A cold wind knocks fly balls down. DRIVE it over the low, near boards.
      air: 1.15
      wind: {speed: 17 mph, toward: 180}
      pitcher: snow-pea
    SpecialBalls:
      rolls:
        - {ball: ice, chance: 1/4}
  Wall:
    Wall:
      material: panels
      color: "#28508f"
      points:
        - {angle: -45, distance: 89, height: 1.6}
        - {angle: -22.5, distance: 92, height: 1.6}
        - {angle: 0, distance: 94, height: 1.6}
        - {angle: 22.5, distance: 92, height: 1.6}
        - {angle: 45, distance: 89, height: 1.6}
    WallStyles: {materials: {panels: {cap: {color: "#e8404f", glow: 0.3}, post: {color: "#1c3a6e"}}}}
  Sky:
    Environment:
      sky: "#101c5e"
      horizon: "#e9a6c4"
      sun_angle: -118
      sun_height: 26
      sun_glare: 0.5
      sunlight: "#fff0ea"
      shade: "#8793dc"
      rim: "#c4fff0"
      haze: 1500
      stars: 900
  Cameras/Aerial:
    Transform: {position: [0, 25, 52]}
    Camera: {look_at: [0, 10, -82], fov: 48}
  Cameras/Outfield:
    place: {at: 12, offset: -50}
    Transform: {position: [0, 8, 0]}
    Camera: {look_at: [-6, 17, -140], fov: 48}
  Ground: {Mesh: {color: &snow "#f4f8ff", accent: "#cdd9f7"}}
  Field/Grass: {Mesh: {pattern_size: 26}}
  Field/Fence: {Mesh: {color: "#28508f", pattern: panels}}
  Poles: {params: {color: "#e8404f"}}
  Scoreboard:
    place: {at: 29, offset: 12}
    Transform: {position: [0, -2, 0], rotation: [0, 14, 0], scale: 0.7}
    params: {frame: "#c2703f", face: "#1c3a6e"}
    children:
      Snow: {Transform: {position: [0, 20.2, 0]}, Mesh: {size: [27, 1.6, 2.4], round: 0.8, color: *snow}}
  Stands/Outfield:
    repeat: {from: -43, to: -26}
    params: &seats {color: "#c2703f", trim: "#c9343f"}
  Stands/ThirdBase: {params: *seats}
  Stands/FirstBase: {params: *seats}

entities:
  Aurora:
    children:
      Green: {instance: props/winter/aurora.yaml, Transform: {position: [0, 280, -1600]}, Sway: {offset: [50, 8, 0], period: 17}}
      Violet:
        instance: props/winter/aurora.yaml
        params: {color: "#c07aff", opacity: 0.45}
        Transform: {position: [90, 385, -1750]}
  Lodge:
    instance: props/winter/lodge.yaml
    place: {along: Wall, at: -15, offset: 14}
    Transform: {position: [0, 2.1, 0], rotation: [0, 4, 0], scale: 0.85}
  BigSnowman:
    instance: props/winter/big-snowman.yaml
    place: {along: Wall, at: 6.5, offset: 7}
    Transform: {rotation: [0, -10, 0], scale: 20}
  Igloo:
    instance: props/winter/igloo.yaml
    place: {along: Wall, at: 41, offset: 34}
  IceCastle:
    instance: props/winter/ice-castle.yaml
    place: {along: Wall, at: 18.5, offset: 6}
    Transform: {scale: 0.87}
  SnowFamily:
    instance: props/winter/snowman.yaml
    Transform: {scale: 8}
    repeat: {along: Wall, from: 34, to: 42, count: 3, offset: 23, jitter: {yaw: 20, scale: [0.7, 1.3]}, vary: {scarf: ["#ffc93c", "#39c6a0", "#9a6bc4"]}}
  Slope:
    Transform: {position: [150, 0, -235]}
    Mesh: {shape: lathe, points: [[135, 0], [90, 12], [50, 30], [22, 40], [0, 42]], color: *snow, segments: 14}
    Collider: {surface: soft}
  SkiLift:
    instance: props/winter/ski-lift.yaml
    Transform: {position: [20, 6, -205], rotation: [0, 4, 0]}
  Snow:
    children:
      Left:
        repeat: {along: Wall, to: -9, spacing: 13, offset: 6, jitter: &drifted {position: [2, 0, 1], scale: [0.8, 1.2]}}
        Mesh: &drift {shape: sphere, size: [17, 4.6, 8], color: *snow, segments: 8}
        Collider: &soft {shape: box, size: [12, 3.6, 5], surface: soft}
      Right: {repeat: {along: Wall, from: 9, to: 31, spacing: 13, offset: 6, jitter: *drifted}, Mesh: *drift, Collider: *soft}
  # These pines have no snow: they are the dark backdrop against which the pitch is seen.
  Thicket:
    instance: props/winter/pine.yaml
    params: {needles: "#1a5560"}
    repeat: {along: Wall, from: -6, to: 2.5, count: 5, offset: 7, jitter: {position: [0, 0, 2], scale: [0.85, 1.2]}}
    remove: [Snow]
  Pines:
    remove: [Belt/11, Belt/16, Belt/30]      # a clearing for the ski jump's landing
    children:
      Belt:
        instance: props/winter/pine.yaml
        repeat: {along: Wall, count: 44, offset: [38, 85], spacing: 8, seed: Pines, jitter: {yaw: 180, scale: [0.9, 1.6]}}
  Forest:
    instance: props/winter/pine.yaml
    repeat: {layout: scatter, count: 50, radius: [62, 170], from: 64, to: 296, spacing: 10, jitter: {yaw: 180, scale: [1, 1.9]}}
  FarForest:
    repeat: {layout: scatter, count: 90, radius: [220, 420], from: -110, to: 14, jitter: {scale: [0.8, 1.5]}}
    Mesh: {shape: lathe, points: [[7, 0], [3, 10], [5, 9], [0, 22]], color: "#3f7f94", segments: 5, shadow: false}
  Mountains:
    instance: props/winter/mountain.yaml
    repeat: {layout: ring, count: 26, radius: 800, jitter: {position: [40, 0, 110], yaw: 180, scale: [0.85, 1.4]}}
  # Snow falls to either side of the pitch, never across it.
  Snowfall:
    repeat: {layout: row, count: 2, step: [26, 0, 0]}
    Transform: {position: [-13, 6, -18]}
    Emitter: &flakes {stream: true, count: 110, area: [18, 10, 30], speed: 0.4, force: [0, -1, 0.3], life: 8, size: 0.1}
  FarSnowfall:
    Transform: {position: [0, 32, -115]}
    Emitter: {<<: *flakes, count: 240, area: [200, 36, 60], force: [0, -2, 0.6], life: 11, size: 0.55}
  SnowCannons:
    repeat: {along: Wall, from: -24, to: 26, count: 2, offset: 2.5}
    Transform: {position: [0, 2, 0], rotation: [15, 0, 0]}
    Mesh: {shape: cylinder, size: [2, 5, 2], taper: 1.3, color: "#ffc93c", segments: 8}
    Collider: {shape: cylinder, surface: metal}
    Emitter: {count: 70, style: confetti, speed: 42, spread: 16, force: [0, -6, 0], life: 3.5, size: 0.7, colors: ["#ffffff", "#9fe8ff"]}
  Mascots:
    children:
      Left: {instance: props/winter/snowman.yaml, Transform: {position: [-4.3, 0, -3], rotation: [0, 45, 0], scale: 0.95}}
      Right: {instance: props/winter/pine.yaml, Transform: {position: [4.4, 0, -3], scale: 0.08}}
  Fair: {instance: props/winter/fair.yaml}
  SkiJump:
    instance: props/winter/ski-jump.yaml
    params: {slide: [14.5, -10.5, -29], leap: [13, 22, -28]}
    Transform: {position: [-63.5, 0, -90], rotation: [0, -25, 0]}
  LandingZone: {instance: props/landing-zone.yaml, Transform: {position: [-40, 0, -159], rotation: [0, -15, 0], scale: 0.7}}
  FishingHole:
    instance: props/winter/fishing-hole.yaml
    Transform: {position: [63, 0, -80.5], rotation: [0, -38, 0], scale: 0.75}
  Stack:
    instance: props/stack.yaml
    params: {color: "#e8503f", accent: "#ffd447", top: "#2fa89a", pattern: stripes, pattern_size: 1.1}
    place: {along: Wall, at: 12, offset: 15}

connections:
  - {signal: home_run, target: SnowCannons, action: burst, with: {times: 3}}
  - {signal: home_run, group: fans, action: cheer}
