# What is set up on the infield for a won run. It faces +z, and script.yaml is in its frame.
Transform: {position: [0, 0, -9.5]}
entities:
  Carpet:
    Transform: {position: [0, 0.03, 3.4]}
    Mesh: {size: [2, 0.04, 6], color: "#d8343c", shadow: false}
  Step:
    Transform: {position: [0, 0.14, 0]}
    Mesh: &tier {shape: cylinder, size: [3.3, 0.28, 3.3], round: 0.06, color: "#fff6e4", outline: 1.4, segments: 32}
  Podium:
    Transform: {position: [0, 0.56, 0]}
    Mesh: {<<: *tier, size: [2.2, 0.6, 2.2], color: "#2f4fc4", shine: 0.4}
  Rim:
    Transform: {position: [0, 0.86, 0]}
    Mesh: {<<: *tier, size: [2.34, 0.1, 2.34], round: 0.04, color: "#ffd447", shine: 0.8}
  Plaque:
    Transform: {position: [0, 0.55, 1.1]}
    Mesh: {size: [1.5, 0.38, 0.14], round: 0.05, color: "#1d2448"}
    children:
      Name:
        Transform: {position: [0, 0, 0.075]}
        Sign: {height: 0.27, width: 1.35, color: "#ffd447", glow: 1}
  Champion: {Transform: {position: [0, 0.91, 0], scale: 1.25}}
  Trophy: {instance: ceremony/trophy.yaml}

  LeftStand:
    instance: props/bleachers.yaml
    params: {fill: 1, trim: "#d8343c"}
    Transform: {position: [-6.4, 0, -4.2], rotation: [0, 16, 0], scale: 0.56}
  RightStand:
    instance: props/bleachers.yaml
    params: {fill: 1, trim: "#d8343c"}
    Transform: {position: [6.4, 0, -4.2], rotation: [0, -16, 0], scale: 0.56}
  Balloons:
    repeat: {layout: row, count: 2, step: [4.2, 0, 0]}
    Transform: {position: [-2.1, 0, -2.2]}
    Sway: {angle: [2, 0, 4], period: 3.4}
    children:
      String: {Transform: {position: [0, 1.5, 0]}, Mesh: {shape: cylinder, size: [0.025, 3, 0.025], color: "#ffffff", segments: 4}}
      Red: {Transform: {position: [-0.27, 3.1, 0.1], rotation: [0, 0, 18]}, Mesh: &balloon {shape: sphere, size: [0.62, 0.76, 0.62], color: "#ff5d5d", shine: 0.9, glow: 0.2, segments: 16}}
      Blue: {Transform: {position: [0.29, 3.15, 0], rotation: [0, 0, -18]}, Mesh: {<<: *balloon, color: "#6fd0ff"}}
      Gold: {Transform: {position: [0, 3.6, -0.15]}, Mesh: {<<: *balloon, color: "#ffd447"}}
  Cannons:
    repeat: {layout: row, count: 2, step: [3.5, 0, 0]}
    Transform: {position: [-1.75, 0.3, -1]}
    Mesh: {shape: cylinder, size: [0.3, 0.6, 0.3], taper: 1.5, color: "#ffd447", shine: 0.7, outline: 1.4}
    Emitter: &confetti
      {style: confetti, count: 170, speed: 15, spread: 24, scatter: 0.6, drag: 2.4, force: [0, -3.2, 0.8], life: 4.5, size: 0.085,
       colors: ["#ff5d5d", "#ffd447", "#4dff7c", "#6fd0ff", "#ffffff", "#c48cff"]}
  Shower:                      # shown once the trophy is lifted
    visible: false
    Transform: {position: [0, 7, 1.5]}
    Emitter: {<<: *confetti, stream: true, count: 420, area: [16, 3, 8], speed: 1, spread: 180, force: [0, -3, 0], life: 6}
  Fireworks: {instance: props/fireworks.yaml}

  Title:
    visible: false
    Box: {anchor: [0.5, 0], offset: [0, 8]}
    Label: {text: CHAMPION!, size: 96, color: "#fff3b0", bottom: "#ffb52e", outline: "#1d2448"}
  Caption:
    Box: {anchor: [0.5, 1], offset: [0, -44], padding: [26, 8]}
    Panel: {opacity: 0.92, radius: 26, border: 3, border_color: "#ffd447", shadow: 3}
    Label: {size: 28}
  Skip:
    Box: {anchor: [0, 1], offset: [22, -18]}
    Label: {size: 16, outline: "#1d2448"}
