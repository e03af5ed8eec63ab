# Four holes on a lake. `Hole`, `Golfer` and the signal `sunk` come from golf.py; the rest is the engine's.
Golfer: {}

entities:
  Day:
    Environment: {sky: "#4aa3f5", horizon: "#d9f3ff", shade: "#9fb0dd", sun_angle: 120, sun_height: 50, haze: 150, shadow_radius: 32, stage_radius: 28}
  Camera:
    Transform: {position: [0, 19, 31]}  # the whole course, until there is a ball to follow
    Camera: {fov: 46, look_at: [0, 3, 0]}
    Follow: {offset: [0, 5.4, 6.6], look: [0, 0, -3.1], lag: 0.35}
  Overlook: {}
  Lake:
    groups: [water]
    Transform: {position: [0, -0.8, 0]}
    Mesh: {shape: plane, size: 900, color: "#35b5e0", pattern: mottle, accent: "#5fd0ee", pattern_size: 9}
    Area: {size: [900, 0.2, 900]}
    Collider: {size: [900, 1, 900], offset: [0, -1, 0]}  # so that the mouse can point at the water
    Emitter: {count: 60, speed: 6, spread: 28, life: 0.9, size: 0.22, colors: ["#ffffff", "#bfefff"]}
  LilyPads:
    Transform: {position: [0, -0.78, 0]}
    Mesh: {shape: cylinder, size: [0.9, 0.04, 0.9], arc: 320, color: "#49b86a", shadow: false}
    repeat: {layout: scatter, count: 170, box: [80, 0, 50], jitter: {yaw: 180, scale: [0.6, 1.3]}}
  Hills:
    Mesh: {shape: sphere, size: [34, 13, 24], color: "#6cc46a", segments: 16}
    repeat: {layout: scatter, count: 22, radius: [55, 95], from: -75, to: 75, jitter: {scale: [0.5, 1.3]}}

  Toadstools:
    instance: hole.yaml
    Transform: {position: [-19.5, 0, 0]}
    children:
      First: {instance: toadstool.yaml, Transform: {position: [0, 0, -1.8]}}
      Second: {instance: toadstool.yaml, Transform: {position: [-1.2, 0, 1]}}
      Third: {instance: toadstool.yaml, Transform: {position: [1.25, 0, -3.9]}}
  Gates:
    instance: hole.yaml
    params: {number: "2", flag: "#ff9a2e"}
    Transform: {position: [-6.5, 0, -3]}
    children:
      Near: {instance: gate.yaml, Transform: {position: [0, 0, 1.8]}}
      Middle: {instance: gate.yaml, params: {color: "#ff8fc0", start: 1.8}, Transform: {position: [0, 0, -0.4]}}
      Far: {instance: gate.yaml, params: {color: "#58c7ff", start: 0.6}, Transform: {position: [0, 0, -2.6]}}
    Hole: {par: 3}
  Bridge:
    instance: hole.yaml
    params: {number: "3", flag: "#9a6bff"}
    Transform: {position: [6.5, 0, 0]}
    Hole: {par: 3}
    remove: [Islet, Green, Sides]
    overrides:
      Cup: {Transform: {position: [1, 0, -5]}}
    children:
      Banks:
        Transform: {position: [0, 0, -4.5]}
        repeat: {layout: row, count: 2, step: [0, 0, 9]}
        children:
          Islet: {instance: islet.yaml, params: {lawn: [10.4, 1, 5], beach: [11.4, 0.9, 5.6], flowers: [1.8, 0, 3.6], trees: 1}}
          Green:
            Transform: {position: [0, -0.15, 0]}
            Mesh: {size: [4, 0.3, 4], color: "#3fbf5f", pattern: stripes, accent: "#37b057", pattern_size: 1.6}
            Collider: {}
          Sides:
            Transform: {position: [-2.1, 0.02, 0]}
            Mesh: {size: [0.3, 0.56, 4.5], round: 0.07, color: "#fff3dc"}
            Collider: {}
            repeat: {layout: row, count: 2, step: [4.2, 0, 0]}
      Planks:
        Transform: {position: [0, -0.08, 0], rotation: [0, 90, 0]}
        Mesh: {size: [5, 0.16, 1.2], color: "#d9a05f", pattern: planks, accent: "#a9713d", pattern_size: 1.6}
        Collider: {}
      Piles:
        Transform: {position: [-0.68, -0.5, -1.1]}
        Mesh: {shape: cylinder, size: [0.2, 1.2, 0.2], round: 0.05, color: "#8a5a3c"}
        repeat: {layout: grid, count: [2, 1, 2], step: [1.36, 0, 2.2]}
  Windmill:
    instance: hole.yaml
    params: {number: "4", flag: "#2f8fff"}
    Transform: {position: [19.5, 0, -3]}
    overrides:
      Cup: {Transform: {position: [1.35, 0, -5.4]}}
    children:
      Mill: {instance: windmill.yaml, Transform: {position: [0, 0, -0.5], scale: 0.8}}

  Aim:
    children:
      Arrow:
        children:
          Shape:
            Transform: {rotation: [90, 0, 0], position: [0, -0.08, 0]}
            Mesh: {shape: extrusion, size: [1, 1, 0.04], points: [[-0.07, 0.35], [0.07, 0.35], [0.07, 1.3], [0.24, 1.3], [0, 1.75], [-0.24, 1.3], [-0.07, 1.3]], color: "#ffe14a", glow: 1, shadow: false}

  Score:
    Box: {anchor: [0, 0], offset: [24, 24], padding: [24, 12]}
    Panel: {color: "#17405c", opacity: 0.85, radius: 26}
    Label: {size: 26}
  Meter:
    Box: {anchor: [1, 0], offset: [-24, 32], size: [316, 36], padding: [8, 8]}
    Panel: {color: "#17405c", opacity: 0.85, radius: 18}
    children:
      Power: {Box: {anchor: [0, 0.5]}, Panel: {color: "#ffe14a", bottom: "#ff9a2e", radius: 10}}
  Help:
    Box: {anchor: [0.5, 1], offset: [0, -16]}
    Label: {text: "Aim with the mouse or the arrows. Hold a click or Space, and let go to putt.", size: 20, outline: "#17405c"}
  Banner:
    Box: {anchor: [0.5, 0.2], scale: 0}
    Label: {size: 64, color: "#ffffff", bottom: "#ffe14a", outline: "#17405c"}
    Animation:
      clips:
        stay: {keys: [{at: 0, set: {Box.scale: 0}}, {at: 0.35, set: {Box.scale: 1}, ease: overshoot}]}
        flash:
          keys:
            - {at: 0, set: {Box.scale: 0}}
            - {at: 0.35, set: {Box.scale: 1}, ease: overshoot}
            - {at: 1.6, set: {Box.scale: 1}}
            - {at: 1.9, set: {Box.scale: 0}, ease: in}
