# A complete, plain park. Every other park extends it.
params:
  grass: "#62b846"
  grass_dark: "#4ea53e"
  grass_pattern: plaid
  dirt: "#d9a066"
  dirt_dark: "#b97f4b"
  chalk: "#fffdf4"
  railing_color: "#23202f"

entities:
  Park:
    Music: {tune: sandlot-field}
    Park: {name: Plain Park, pitcher: lobbin-lima}
    SpecialBalls: {rolls: []}
  Wall:
    Wall:
      points:
        - {angle: -45, distance: 100, height: 3}
        - {angle: -22.5, distance: 114, height: 3}
        - {angle: 0, distance: 122, height: 3}
        - {angle: 22.5, distance: 114, height: 3}
        - {angle: 45, distance: 100, height: 3}
    WallStyles:
      materials:
        padded:
          face: {pattern: planks, pattern_size: 12}
          cap: {color: "#ffd447", glow: 0.25}
          post: {color: "#17402f", size: 0.15}
          spacing: 30
        planks:
          face: {pattern: planks, pattern_size: 3}
          cap: {color: "#f3e6c8"}
          post: {color: "#7b5a3c", size: 0.45}
          spacing: 6
        brick:
          face: {pattern: bricks, pattern_size: 1.8, accent: "#cdb8a2"}
          cap: {color: "#d8d0c0"}
          post: {color: "#8c4335", size: 1.1, pattern: bricks, pattern_size: 1.8}
          spacing: 12
        ivy:
          face: {pattern: leaves, pattern_size: 3.5, accent: "#3f9a45"}
          cap: {color: "#a5503d"}
          post: {color: "#9c4a38", size: 1.2, pattern: bricks, pattern_size: 1.8}
          spacing: 22
        panels:
          face: {pattern: panels, pattern_size: 3, shine: 0.3}
          cap: {color: "#6fe8ff", glow: 1.4}
          post: {color: "#c9d2e3", size: 0.7}
          spacing: 12
        stone:
          face: {pattern: stones, pattern_size: 4}
          cap: {color: "#cfc8bb"}
          post: {color: "#8f897f", size: 1.3, pattern: stones, pattern_size: 4}
          spacing: 16
        railings:
          face: {pattern: stones, pattern_size: 3}
          cap: {color: $railing_color}
          post: {color: $railing_color, size: 0.2}
          spacing: 0.9
          solid: 0.4

  Sky:
    Environment:
      sun_angle: 152
      sun_height: 48
      shadow_centre: [0, 0, -85]
      shadow_radius: 150
      stage_centre: [0, 0, -9]
      stage_radius: 14

  Cameras:
    children:
      Batter:
        Transform: {position: [0, 1.9, 4.3]}
        Camera: {look_at: [0, 0.95, -5], fov: 41}
      Aerial:
        Transform: {position: [0, 44, 74]}
        Camera: {look_at: [0, 1, -82], fov: 44, near: 5}
      Outfield:
        place: {along: Wall, at: -17, offset: -42}
        Transform: {position: [0, 9, 0]}
        Camera: {look_at: [62, 13, -125], fov: 46, near: 1}

  Ground:
    Mesh: {shape: disc, size: 6000, color: "#5aa845", accent: "#47923f", pattern: mottle, pattern_size: 70, shadow: false}

  Field:
    children:
      Grass:
        FieldPart: {part: grass}
        Mesh: {color: $grass, accent: $grass_dark, pattern: $grass_pattern, pattern_size: 13, layer: 1, shadow: false}
      Track:
        WallBand: {offset: [-5, 0.3]}
        Mesh: {color: $dirt, accent: $dirt_dark, pattern: speckle, pattern_size: 6, layer: 2, shadow: false}
      Infield:
        instance: props/infield.yaml
        params:
          {grass: $grass, grass_dark: $grass_dark, grass_pattern: $grass_pattern, dirt: $dirt, dirt_dark: $dirt_dark, chalk: $chalk}
      Lines:
        FieldPart: {part: foul-lines}
        Mesh: {color: $chalk, layer: 7, shadow: false}
      Fence:
        FieldPart: {part: side-fence}
        Mesh: {color: "#2a7a52", pattern: planks, pattern_size: 4}

  Poles:
    instance: props/foul-pole.yaml
    repeat: {along: Wall, from: -45, to: 45, count: 2, offset: 0.3}

  Marks:                       # none in the middle, where the pitch comes from
    repeat: {along: Wall, from: -42, to: 42, count: 6, offset: -0.6, top: true}
    Transform: {position: [0, -1.35, 0]}
    Sign: {height: 2.2, color: "#ffffff", outline: "#1d2448", glow: 0.5}
    DistanceMark: {}

  Scoreboard:
    instance: props/scoreboard.yaml
    place: {along: Wall, at: 16, offset: 12}

  Stands:
    children:
      Outfield:
        instance: props/bleachers.yaml
        repeat: {along: Wall, from: -40, to: -12, spacing: 15.5, offset: 3}
        Transform: {position: [0, 1.2, 0]}
        children:
          Footing: {Transform: {position: [0, -0.6, -3.8]}, Mesh: {size: [14.4, 1.2, 7.8], color: "#8f97a8"}, Collider: {surface: stone}}
      ThirdBase:
        instance: props/bleachers.yaml
        repeat: {layout: row, count: 3, step: [-11, 0, -11]}
        Transform: {position: [-16, 0, 6], rotation: [0, 135, 0]}
      FirstBase:
        instance: props/bleachers.yaml
        repeat: {layout: row, count: 3, step: [11, 0, -11]}
        Transform: {position: [16, 0, 6], rotation: [0, -135, 0]}

  Trees:
    instance: props/tree.yaml
    repeat: {along: Wall, count: 34, offset: [28, 75], spacing: 9, jitter: {yaw: 180, scale: [0.9, 1.5]}}

  Hills:
    Mesh: {shape: dome, size: [520, 70, 300], color: "#4c9a55", shadow: false, segments: 20}
    Transform: {position: [0, 16, 0]}
    repeat: {layout: ring, count: 14, radius: 760, jitter: {position: [60, 14, 60], scale: [0.8, 1.25]}}

  Clouds:
    instance: props/cloud.yaml
    Transform: {position: [0, 210, 0]}
    repeat: {layout: ring, count: 13, radius: 1100, jitter: {position: [130, 100, 130], scale: [0.9, 1.7]}}

connections:
  - {signal: home_run, target: Stands, action: cheer}
  - {signal: contact, target: Stands, action: cheer, with: {strength: 0.3, seconds: 2}}
