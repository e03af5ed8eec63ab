# A meadow between the barn and the corn, an hour before sunset.
extends: parks/base.yaml

params: {grass: "#7fb83f", grass_dark: "#68a339", grass_pattern: stripes, dirt: "#c98d55", dirt_dark: "#a66c3e"}

remove: [Stands/Outfield]

overrides:
  Park:
    Music: {tune: farmyard}
    Park:
      name: Farmyard
      blurb: Short, with the wind at your back. LIFT it, or the barn swallows it.
      wind: {speed: 9 mph, toward: 0}
      pitcher: chick-pea
      boss: farmer-fitz
    SpecialBalls:
      rolls:
        - {ball: sticky, pitches: [changeup, curveball, knuckleball], chance: 1/3}
  Wall:
    Wall:
      material: planks
      color: "#8a5a3a"
      points:
        - {angle: -45, distance: 88, height: 11, straight: true, color: "#b5382c"}
        - {angle: -24, distance: 101, height: 11}
        - {angle: -24, distance: 101, height: 3.2}
        - {angle: 0, distance: 108, height: 3.2}
        - {angle: 22.5, distance: 101, height: 3.2}
        - {angle: 45, distance: 88, height: 3.2}
  Sky:
    Environment:
      {sky: "#5f8fd6", horizon: "#ffd08a", sun_angle: 118, sun_height: 21, sun_glare: 0.7, sunlight: "#ffe6b8", shade: "#a58cb8", rim: "#ffd08a", haze: 900}
  Cameras/Outfield:
    place: {at: 6, offset: -58}
    Transform: {position: [0, 8, 0]}
    Camera: {look_at: [-24, 15, -120], fov: 50}
  Ground: {Mesh: {color: "#9dbb45", accent: "#c9b84c"}}
  Field/Fence: {Mesh: {color: "#fff1d6", pattern: siding, pattern_size: 1.5}}
  Clouds: {params: {color: "#ffe3c9"}}
  Hills: {Mesh: {color: "#a3b552"}}
  Trees:
    params: {leaves: "#c9822f", light: "#f0b03c"}
    repeat: {count: 18, offset: [80, 135], spacing: 18, jitter: {scale: [1.2, 1.9]}}
  Scoreboard:
    place: {at: 22, offset: 14}
    params: {face: "#8a2f28"}
    Transform: {rotation: [0, 8, 0], scale: 0.85}
  Stands/ThirdBase: {params: &seats {color: "#f5c552", trim: "#c9402f"}}
  Stands/FirstBase: {params: *seats}

entities:
  Barn:
    instance: props/farm/barn.yaml
    place: {along: Wall, at: -33.8, offset: 0.6}
  Doors:
    instance: props/farm/barn-door.yaml
    repeat: {along: Wall, from: -35.9, to: -31.7, count: 2, offset: -0.3}
  Silo:
    instance: props/farm/popcorn-silo.yaml
    place: {along: Wall, at: -19.5, offset: 8}
  SmallSilo:
    instance: props/farm/silo.yaml
    params: {color: "#c9402f", roof: "#fff1d6"}
    place: {along: Wall, at: -14.5, offset: 27}
    Transform: {scale: 0.72}
  Windmill:
    instance: props/farm/windmill.yaml
    place: {along: Wall, at: 9.5, offset: 20}
    Transform: {scale: 0.8}
  Farmhouse:
    instance: props/suburb/house.yaml
    params: {walls: "#fff1d6", roof: "#4f8fb8", door: "#c9402f"}
    place: {along: Wall, at: 33, offset: 36}
    Transform: {rotation: [0, 12, 0]}
  Cow:
    instance: props/farm/prize-cow.yaml
    place: {along: Wall, at: -10.5, offset: 5}
    Transform: {rotation: [0, 28, 0], scale: 5.6}
  Calf:
    instance: props/farm/cow.yaml
    Transform: {position: [-13, 0, -9], rotation: [0, 70, 0]}
  Scarecrow:
    instance: props/farm/scarecrow.yaml
    place: {along: Wall, at: 30.5, offset: 5}
    Transform: {scale: 5.4}
  # Dark and tall behind the pitcher.
  Orchard:
    repeat: {along: Wall, from: -5.5, to: 3.5, count: 4, offset: 6, jitter: {yaw: 180, scale: [0.9, 1.1]}}
    Transform: {position: [0, 4.5, 0]}
    Mesh: {shape: rock, size: [10.5, 11, 9], color: "#35703a", accent: "#c9402f", pattern: dots, pattern_size: 0.13, seed: 4}
    Collider: {shape: sphere, size: 9.8, surface: leaves}
  Corn:
    children:
      Near: {instance: &corn props/farm/corn.yaml, repeat: {along: Wall, from: 6, to: 45, spacing: 2.6, offset: 2, jitter: &uneven {yaw: 30, scale: [0.9, 1.2]}}}
      Left: {instance: *corn, repeat: {along: Wall, from: -23, to: -13, spacing: 2.6, offset: 3, jitter: *uneven}}
      Field:
        WallBand: {offset: [4, 75], height: [3.6, 4.4], span: [12, 70]}
        Mesh: {color: "#e0bf45", accent: "#6fae3c", pattern: stripes, pattern_size: 5}
      Crop: {repeat: {along: Wall, from: 14.5, to: 45, spacing: 8, offset: 36}, Collider: {size: [14, 3.9, 64], offset: [0, 1.95, 0], surface: leaves}}
      Edge: {WallBand: {offset: [3.6, 4], height: [0, 3.6], span: [12, 70]}, Mesh: {color: "#4f8f35", pattern: leaves, pattern_size: 3}}
  Bales:
    children:
      Near: {instance: &hay props/farm/hay.yaml, Transform: {position: [4.4, 0, -3], rotation: [0, -25, 0], scale: 0.42}}
      Far: {instance: *hay, repeat: {layout: scatter, count: 12, radius: [48, 115], from: 72, to: 290, spacing: 18, jitter: {yaw: 180, scale: [1.6, 2.6]}}}
      Stack: {instance: *hay, place: {along: Wall, at: 3.5, offset: 22}, Transform: {scale: 3}}
  Patchwork:
    WallBand: {offset: [110, 340], height: [0, 32], span: [-180, 180]}
    Mesh: {color: "#e6bd52", accent: "#86b040", pattern: plaid, pattern_size: 110, shadow: false}
  Woods:
    Transform: {position: [0, 31, 0]}
    Mesh: {shape: rock, size: [46, 24, 30], color: "#7d9a3e", segments: 8, shadow: false}
    repeat: {layout: ring, count: 56, radius: 430, jitter: {position: [14, 2, 6], yaw: 180, scale: [0.7, 1.3]}}
  Lane:
    instance: props/tree.yaml
    params: {leaves: "#6f9e3a", light: "#b5b83f"}
    repeat: {layout: scatter, count: 22, centre: [0, 0, -30], radius: [95, 150], from: 75, to: 295, spacing: 20, jitter: {yaw: 180, scale: [1.4, 2.2]}}
  Balloon:
    instance: props/farm/balloon.yaml
    Transform: {position: [-44, 52, -330]}
    Sway: {offset: [22, 5, 0], period: 60}
  Sunflowers:
    instance: props/suburb/flowers.yaml
    repeat: {layout: scatter, count: 5, centre: [-3.9, 0, -1.8], box: [0.7, 0, 0.9], spacing: 0.25}
  Twister:
    instance: props/farm/twister.yaml
    place: {along: Wall, at: 25, offset: 38}
  Wallow:
    instance: props/farm/wallow.yaml
    place: {along: Wall, at: -29, offset: 48}
    Transform: {scale: 0.8}
  # Where home runs come down.
  Plots:
    children:
      Yard: {WallBand: {offset: [22, 62], span: [-52, -17]}, Mesh: {color: "#e0b870", accent: "#f5d478", pattern: speckle, pattern_size: 9, glow: 0.25, layer: 1, shadow: false}}
      Soil: {WallBand: {offset: [28, 60], span: [-3, 11.5]}, Mesh: {color: "#9c6438", accent: "#6f9e3a", pattern: stripes, pattern_size: 4, glow: 0.2, layer: 1, shadow: false}}
      Meadow: {WallBand: {offset: [8, 62], span: [-17, -3]}, Mesh: {color: "#7fb83f", accent: "#fff6d0", pattern: speckle, pattern_size: 9, layer: 1, shadow: false}}
      Rails: {WallBand: {offset: [63, 63.2], height: [0, 2.8], span: [-54, 12]}, Mesh: {color: "#fff1d6", accent: "#a9713d", pattern: planks, pattern_size: 5, glow: 0.3}}
      Wheat: {WallBand: {offset: [64, 112], span: [-56, 56]}, Mesh: {color: "#f0c850", accent: "#d6a53c", pattern: stripes, pattern_size: 6, layer: 1, shadow: false}}
      Pumpkins:
        repeat: {along: Wall, from: -2, to: 10, count: 14, offset: [30, 58], spacing: 5.5, jitter: {yaw: 180, scale: [0.7, 1.3]}}
        Transform: {position: [0, 1, 0]}
        Mesh: {shape: lathe, points: [[0.9, -1], [1.7, -0.3], [1.6, 0.6], [0.9, 1.1], [0.2, 0.9], [0.15, 1.7]], color: "#ff8a24", accent: "#c9560f", pattern: planks, pattern_size: 3.5, glow: 0.3, segments: 7}
      Flock:
        instance: props/farm/sheep.yaml
        repeat: {along: Wall, from: -17, to: -4, count: 5, offset: [30, 58], spacing: 9, jitter: {yaw: 110, scale: [0.9, 1.2]}}
      Geese:
        instance: props/suburb/duck.yaml
        params: {feathers: "#fffaf0"}
        Transform: {position: [0, 0.7, 0], scale: 1.4}
        repeat: {along: Wall, from: -30, to: -20, count: 4, offset: 32, jitter: {position: [1, 0, 3], yaw: 70}}
      Stalks:
        instance: props/farm/corn.yaml
        Transform: {position: [0, 2.4, 0]}
        repeat: {along: Wall, from: 13, to: 45, count: 14, offset: [24, 62], spacing: 9, jitter: *uneven}
  Tractor:
    instance: props/farm/tractor.yaml
    place: {along: Wall, at: -39, offset: 52}
    Transform: {rotation: [0, -25, 0], scale: 1.2}
  Hay:
    instance: *hay
    repeat: {along: Wall, from: -45, to: -37, count: 2, offset: 35, jitter: {position: [2, 0, 4], yaw: 50, scale: [1.8, 2.2]}}
  Haystacks:
    repeat: {along: Wall, from: -40, to: 45, count: 22, offset: [70, 104], spacing: 13, jitter: {scale: [0.8, 1.2]}}
    Mesh: {shape: lathe, points: [[3.6, 0], [3.8, 2.4], [2.6, 5], [0, 7]], color: "#f5c552", accent: "#d69a35", pattern: speckle, pattern_size: 2, segments: 7}
  Stack:
    instance: props/stack.yaml
    params: {color: "#e8503f", accent: "#fff1d6", pattern: planks, pattern_size: 2}
    place: {along: Wall, at: -1.5, offset: 32}
