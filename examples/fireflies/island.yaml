# An island in the evening sky. `Catcher` and the two signals come from game.py; the rest is the engine's.
entities:
  Evening:
    Environment:
      sky: "#171b52"
      horizon: "#8a66b4"
      sunlight: "#e6c4d8"
      shade: "#6468b8"
      sun_angle: -115
      sun_height: 32
      haze: 220
      stars: 900
      shadow_radius: 16
  Camera:
    Camera: {fov: 42}
    Follow: {target: Chick, offset: [0, 7, 19], look: [0, 1.4, -2], lag: 0.8}

  Grass:
    Transform: {position: [0, -0.4, 0]}
    Mesh: {shape: cylinder, size: [23, 0.8, 23], round: 0.35, segments: 48, color: "#6cc06a", pattern: mottle, accent: "#58ab62", pattern_size: 6}
    Collider: {shape: cylinder}
  Shore:  # an unseen fence
    Transform: {position: [0, 1, 0]}
    Collider: {size: [4.4, 4, 0.5]}
    repeat: {layout: ring, count: 16, radius: 11}
  Rock:
    Mesh:
      shape: lathe
      points: [[0, -10], [4, -7], [7.5, -5], [10.4, -2.4], [11, -0.6]]
      color: "#a8705c"
      segments: 11
      faceted: true
  Pines:
    instance: pine.yaml
    repeat:
      layout: scatter
      count: 13
      radius: [9, 10.3]
      from: -100
      to: 100
      spacing: 1.3
      jitter: {scale: [0.75, 1.35]}
      vary: {green: ["#2f8f6f", "#3fa578", "#2a7a70"]}
  Flowers:
    Transform: {position: [0, 0.07, 0]}
    Mesh: {shape: sphere, size: [0.24, 0.14, 0.24], color: "#ffd9ec", glow: 0.5, shadow: false}
    repeat: {layout: scatter, count: 70, radius: [1, 10.8]}
  Clouds:
    Transform: {position: [0, -16, 0]}
    Mesh: {shape: sphere, size: [26, 6, 14], color: "#d9a3d6", glow: 0.5, shadow: false, segments: 14}
    repeat: {layout: scatter, count: 26, radius: [35, 150], from: -60, to: 60, jitter: {scale: [0.5, 1.4]}}

  Lighthouse:
    Transform: {position: [3.5, 0, -9]}
    children:
      Tower:
        Transform: {position: [0, 2.6, 0]}
        Mesh: {shape: cylinder, size: [2.2, 5.2, 2.2], taper: 0.7, color: "#fff3e6", pattern: bands, accent: "#e8574d", pattern_size: 2.1}
        Collider: {}
      Lamp:
        Transform: {position: [0, 5.7, 0]}
        Mesh: {shape: sphere, size: 1.3, color: "#ffe08a", glow: 1.1}
        Light: {color: "#ffe08a", range: 9, halo: 2.2}
        Emitter: {count: 160, speed: 13, life: 1.8, size: 0.3, style: spark, colors: ["#ffe97a", "#9ff0ff", "#ff9ad5"]}
      Roof:
        Transform: {position: [0, 6.6, 0]}
        Mesh: {shape: cone, size: [2.1, 1.1, 2.1], color: "#e8574d"}

  Chick:
    Transform: {position: [0, 0, 4]}
    Catcher: {speed: 6}
    Body: {walks: true}
    Collider: {shape: sphere, size: 1.4, offset: [0, 0.7, 0]}
    children:
      Body:
        Transform: {position: [0, 0.75, 0]}
        Mesh: {shape: sphere, size: [1.4, 1.5, 1.4], color: "#ffd84f", glow: 0.25, outline: 2}
        Sway: {angle: [0, 0, 6], period: 0.9}
        children:
          Beak:
            Transform: {position: [0, 0.12, 0.78], rotation: [90, 0, 0]}
            Mesh: {shape: cone, size: [0.34, 0.34, 0.26], color: "#ff7f32"}
          Eyes:
            Transform: {position: [-0.24, 0.34, 0.58]}
            Mesh: {shape: sphere, size: [0.14, 0.2, 0.14], color: "#22203a"}
            repeat: {layout: row, count: 2, step: [0.48, 0, 0]}

  Fireflies:
    instance: firefly.yaml
    Transform: {position: [0, 1.1, 0]}
    repeat:
      layout: scatter
      count: 9
      radius: [2.5, 7.5]
      spacing: 3
      vary: {phase: [0, 0.2, 0.45, 0.7], color: ["#ffe97a", "#9ff0ff", "#d6ff8a"]}

  Count:
    Box: {anchor: [0, 0], offset: [24, 24], padding: [22, 10]}
    Panel: {opacity: 0.7, radius: 24}
    Label: {size: 28, color: "#ffe97a"}
  Help:
    Box: {anchor: [1, 1], offset: [-24, -18]}
    Label: {text: Walk with the arrow keys or the left stick, size: 18, outline: "#171b52"}

connections:
  - {signal: caught, target: Chick/Body, action: hop, with: {height: 0.7, times: 1, seconds: 0.35}}
  - {signal: caught, target: Lighthouse/Lamp, action: flash, with: {times: 1, seconds: 0.6}}
  - {signal: all_caught, target: Lighthouse/Lamp, action: burst, with: {times: 6}}
