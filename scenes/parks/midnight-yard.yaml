# A friendly graveyard under a full moon.
extends: parks/base.yaml

params: {grass: "#3a9a88", grass_dark: "#2b8079", dirt: "#a583a8", dirt_dark: "#7f6190", chalk: "#e2ffe9"}

remove: [Trees, Clouds]

overrides:
  Park:
    Music: {tune: midnight-yard}
    Park:
      name: Midnight Yard
      blurb: A night wind and deep gaps. DRIVE it low to dead centre, the short way out.
      air: 1.12
      wind: {speed: 11 mph, toward: 180}
      pitcher: black-eyed-pete
      boss: the-phantom
    SpecialBalls:
      rolls:
        - {ball: ghost, chance: 1/12}
  Wall:
    Wall:
      material: railings
      color: "#655c94"
      points:
        - {angle: -45, distance: 88, height: 3.2}
        - {angle: -22.5, distance: 110, height: 3.2}
        - {angle: -7, distance: 102, height: 3.2}
        - {angle: 7, distance: 102, height: 3.2}
        - {angle: 22.5, distance: 110, height: 3.2}
        - {angle: 45, distance: 88, height: 3.2}
  Sky:
    Environment:
      sky: "#0d0b36"
      horizon: "#6b4aa6"
      sun_angle: -128
      sun_height: 42
      sun_glare: 0
      sunlight: "#cdd3ff"
      shade: "#6660ad"
      rim: "#a8ffe6"
      haze: 620
      stars: 1600
  Cameras/Aerial:
    Transform: {position: [0, 25, 52]}
    Camera: {look_at: [0, 10, -82], fov: 48}
  Cameras/Outfield:
    place: {at: 6, offset: -52}
    Transform: {position: [0, 7, 0]}
    Camera: {look_at: [-14, 19, -150], fov: 46}
  Ground: {Mesh: {color: "#2c6a70", accent: "#27456a"}}
  Field/Fence: {Mesh: {color: "#655c94", pattern: stones}}
  Poles: {params: {color: "#b6ff7a", glow: 0.9}}
  Hills: {Mesh: {color: "#232a5c"}}
  Scoreboard:
    place: {at: 15, offset: 13}
    Transform: {scale: 0.92}
    params: {frame: "#8d74c4", face: "#1f1840", legs: "#35285c", title: "#c4fff0", digits: "#ffb03c", glow: 1.1}
  Stands/Outfield:
    repeat: {from: -42, to: -25, spacing: 19}
    Transform: {position: [0, 1.5, 0], scale: 1.25}
    params: &seats {color: "#6d62a3", trim: "#3d2f73", fans: ["#8fd14f", "#ff9440", "#c4fff0", "#c58aff", "#f2c744"]}
  Stands/ThirdBase: {params: *seats}
  Stands/FirstBase: {params: *seats}
  Graves/14: {visible: false}    # it would stand in the cauldron

entities:
  Moon:
    instance: props/night/moon.yaml
    Transform: {position: [-270, 250, -1700], rotation: [8, 9, 0], scale: 350}
  Bats:
    Sway: {offset: [9, 1.5, 0], period: 11}
    children:
      Flock:
        instance: props/night/bat.yaml
        repeat: {layout: scatter, count: 6, centre: [-18, 36, -200], box: [34, 18, 30], spacing: 6, jitter: {scale: [0.6, 1.1]}}
  Manor:
    place: {along: Wall, at: -20, offset: 40}
    Mesh: &knoll {shape: sphere, size: [66, 13, 46], color: "#2f7a78", accent: "#27566e", pattern: mottle, pattern_size: 0.6, segments: 16}
    Collider: {shape: mesh, surface: soft}
    children:
      House: {instance: props/night/mansion.yaml, Transform: {position: [0, 6, 0], scale: 1.1}}
  ClockTower:
    instance: props/night/clock-tower.yaml
    place: {along: Wall, at: 6.5, offset: 11}
    Transform: {scale: 0.9}
  GreatPumpkin:
    instance: props/night/great-pumpkin.yaml
    place: {along: Wall, at: 27, offset: 11}
    Transform: {rotation: [0, 16, 0], scale: 0.92}
  Lodger:
    instance: props/night/shy-ghost.yaml
    place: {along: Wall, at: -17.5, offset: 5.5}
    Transform: {position: [0, 13, 0], scale: 2.3}
  # The hedge is the dark backdrop against which the pitch is seen.
  Hedge:
    repeat: {along: Wall, from: -6, to: 6, count: 5, offset: 5, jitter: {scale: [0.95, 1.15]}}
    Transform: {position: [0, 2.5, 0]}
    Mesh: {shape: rock, size: [10, 10, 6], color: "#1d4a58", pattern: leaves, pattern_size: 0.8}
    Collider: {shape: box, size: [8.6, 8.6, 4.6], surface: leaves}
  OldOak:
    instance: props/night/bare-tree.yaml
    place: {along: Wall, at: -2, offset: 40}
    Transform: {scale: 2}
  Graveyard:
    place: {along: Wall, at: 37, offset: 36}
    Mesh: {<<: *knoll, size: [60, 11, 40]}
    Collider: {shape: mesh, surface: soft}
    children:
      Bunt: {instance: props/night/headstone.yaml, Transform: {position: [6, 4, 10]}, params: {words: "RIP\nTHE\nBUNT"}}
      HasBean: {instance: props/night/headstone.yaml, Transform: {position: [15, 3.6, 7]}, params: {words: "HAS\nBEAN"}}
  Graves:
    instance: props/night/headstone.yaml
    Transform: {scale: 0.6}
    repeat: {along: Wall, count: 26, offset: [12, 70], spacing: 8, jitter: {yaw: 25, scale: [0.8, 1.2]}}
  Lanterns:
    instance: props/night/lantern.yaml
    Transform: {scale: 1.2}
    repeat: {layout: along, along: Wall, count: 8, from: -44, to: 44, offset: 1.5}
  Ghosts:
    groups: [jumpy]
    children:
      Ringer: {instance: &ghost props/night/ghost.yaml, params: {color: "#ffd0f2"}, Transform: {position: [2, 26, -175], scale: 1.5}, Sway: &drift {offset: [1, 1.2, 0], angle: [0, 0, 8], period: 4}}
      Keeper: {instance: *ghost, Transform: {position: [120, 20, -128], rotation: [0, -40, 8], scale: 1.6}, Sway: {<<: *drift, phase: 0.7}}
  Woods:
    instance: props/night/bare-tree.yaml
    repeat: {layout: scatter, count: 22, radius: [165, 215], from: -70, to: 70, spacing: 16, jitter: {yaw: 40, scale: [1, 1.7]}}
  Copse:
    instance: props/night/bare-tree.yaml
    repeat: {layout: ring, count: 11, radius: 66, from: 68, to: 292, jitter: {position: [7, 0, 7], yaw: 40, scale: [0.9, 1.4]}}
  Firs:
    repeat: {layout: scatter, count: 110, radius: [230, 380], jitter: {scale: [0.8, 1.6]}}
    Mesh: {shape: lathe, points: [[10, 0], [4, 10], [7, 9], [2.4, 18], [4.4, 17], [0, 29]], color: "#23406a", segments: 5, shadow: false}
  Mist:
    repeat: {along: Wall, from: -36, to: 36, count: 4, offset: 14}
    Transform: {position: [0, 2.5, 0]}
    Emitter: {stream: true, count: 9, area: [56, 2, 14], speed: 0.3, force: [0.5, 0, 0], life: 14, size: 13, growth: 1.4, opacity: 0.16, colors: ["#b9b0ff"]}
  Fireflies:
    repeat: {layout: ring, count: 2, radius: 45, from: -27, to: 27}
    Transform: {position: [0, 2, 0]}
    Emitter: {stream: true, style: spark, count: 30, area: [24, 3.5, 40], speed: 0.5, force: [0, 0.05, 0], drag: 0.2, life: 6, size: 0.12, colors: ["#c8ff6a"]}
  Pumpkins:
    children:
      Left: {instance: &pumpkin props/night/pumpkin.yaml, Transform: {position: [-4.2, 0, -2.9], rotation: [0, 35, 0], scale: 0.7}}
      Right: {instance: *pumpkin, Transform: {position: [4.3, 0, -3], rotation: [0, -35, 0], scale: 0.6}}
      Small: {instance: *pumpkin, Transform: {position: [3.75, 0, -2.3], rotation: [0, -15, 0], scale: 0.36}}
      Backstop: {instance: *pumpkin, Transform: {scale: 2.6}, repeat: {layout: ring, count: 3, radius: 19, from: 155, to: 205}}
  Portals:
    instance: props/night/portals.yaml
    overrides:
      In: {place: {along: Wall, at: -28.5, offset: 3.5}, Transform: {position: [0, 10.5, 0], rotation: [0, -30, 0]}}
      Out: {place: {along: Wall, at: 15.5, offset: 36}, Transform: {position: [0, 27, 0], scale: 0.85}}
  Cauldron:
    instance: props/night/cauldron.yaml
    place: {along: Wall, at: 41, offset: 14}
    Transform: {scale: 0.82}
  # Where home runs come down.
  Grounds:
    children:
      Walk: {WallBand: {offset: [15, 20], span: [-56, 56]}, Mesh: &cobbles {color: "#8d80c4", accent: "#4a4080", pattern: stones, pattern_size: 5, glow: 0.3, layer: 2, shadow: false}}
      Moss: {WallBand: {offset: [1, 90], span: [-58, 58]}, Mesh: {color: "#2f7a78", accent: "#6fe8c0", pattern: speckle, pattern_size: 14, accent_glow: 0.7, layer: 1, shadow: false}}
      Toadstools:
        instance: props/night/toadstool.yaml
        repeat: {along: Wall, from: -45, to: 45, count: 12, offset: 31, jitter: {position: [3, 0, 3], scale: [0.8, 1.4]}, vary: {cap: &caps ["#ff6fd0", "#6fd8ff", "#c58aff"]}}
      Verge:
        instance: props/night/toadstool.yaml
        repeat: {along: Wall, from: -21, to: 19, count: 6, offset: 13, jitter: {scale: [0.6, 0.9]}, vary: {cap: *caps}}
      FairyRing:
        instance: props/night/toadstool.yaml
        repeat: {layout: ring, count: 7, centre: [12, 0, -156], radius: 11, jitter: {position: [2, 0, 2], scale: [1, 1.7]}, vary: {cap: *caps}}
      Patch:
        instance: *pumpkin
        Transform: {scale: 3.4}
        repeat: {along: Wall, from: -45, to: 45, count: 5, offset: 23, jitter: {yaw: 30}}
  Stack:
    instance: props/stack.yaml
    params: {shape: cylinder, color: "#ff9a2e", accent: "#59382a", top: "#7dff8a", glow: 0.7}
    place: {along: Wall, at: -9.5, offset: 10}

connections:
  - {signal: home_run, group: jumpy, action: hop, with: {height: 4, times: 4, seconds: 3}}
