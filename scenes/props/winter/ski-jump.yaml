# A ski jump, 30 m long, that runs toward -z. A hit that drops on it slides down and leaps off the lip.
# `slide` and `leap` are the ball's velocities in the park, so they turn with the jump.
params: {slide: [0, -10, -32], leap: [0, 21, -30]}

entities:
  Ramp:
    Transform: {rotation: [0, 90, 0]}
    Mesh:
      shape: extrusion
      size: [1, 1, 11]
      points: &profile [[-14, 11], [-10, 11], [10, 3.4], [13, 3], [16, 4], [18, 6], [18, 4.6], [14, 1.8], [10, 2.2], [-10, 9.8], [-14, 9.8]]
      color: "#bfe6ff"
      accent: "#57b4f0"
      pattern: bands
      pattern_size: 2
      glow: 0.6
  Boards:
    repeat: {layout: row, count: 2, step: [11.4, 0, 0]}
    Transform: {position: [-5.7, 0.5, 0], rotation: [0, 90, 0]}
    Mesh: {shape: extrusion, size: [1, 1, 0.5], points: *profile, color: "#e8404f", glow: 0.6}
  Trestles:
    repeat: {layout: row, count: 2, step: [10, 0, 0]}
    Transform: {position: [-5, 0, 0], rotation: [0, 90, 0]}
    Mesh: {shape: extrusion, size: [1, 1, 0.7], points: [[-14, 0], [-13, 0], [-11, 8.6], [-6, 0], [-5, 0], [-1.6, 5.4], [3, 0], [4, 0], [8, 2.4], [13, 0], [14, 0], [14, 2], [10, 2.4], [-10, 10], [-14, 10]], color: "#c2703f", glow: 0.25}
    Collider: {}
    GroundRule: {call: in-play, label: OFF THE SKI JUMP}
  Gate:
    Transform: {position: [0, 11, 13.6]}
    Mesh: {shape: extrusion, size: [1, 1, 0.5], points: [[-6, 0], [-5.4, 0], [-5.4, 2.6], [5.4, 2.6], [5.4, 0], [6, 0], [6, 5.4], [-6, 5.4]], color: "#e8404f", glow: 0.6}
    children:
      Words: {Transform: {position: [0, 4, 0.3]}, Sign: &words {text: SKI JUMP, height: 2.2, width: 11, glow: 1.1}}
      Back: {Transform: {position: [0, 4, -0.3], rotation: [0, 180, 0]}, Sign: *words}
      Flags:
        repeat: {layout: row, count: 2, step: [11.4, 0, 0]}
        Transform: {position: [-5.7, 6.3, 0]}
        Mesh: {shape: flag, size: [3, 1.8, 0.1], taper: 0.1, color: "#ffc93c", glow: 0.8, flutter: 0.5}
  Slope:
    Transform: {position: [0, 7.2, 0], rotation: [-20.8, 0, 0]}
    Area: {size: [12, 1, 27], offset: [0, 0.9, 2.5]}
    Booster: {times: 0, push: $slide}
    children:
      # The arrows move down by one gap and start again.
      Lights:
        Travel: {path: [[0, 0, 0], [0, 0, -5]], speed: 8, turn: false}
        children:
          Arrows:
            repeat: {layout: row, count: 4, step: [0, 0, -5]}
            Transform: {position: [0, 0.1, 10.6], rotation: [-90, 0, 0]}
            Mesh: {shape: extrusion, size: [1, 1, 0.1], points: [[-3, 0], [0, 1.2], [3, 0], [3, 1], [0, 2.2], [-3, 1]], color: "#ff8a2c", glow: 1.05, shadow: false}
  Lip:
    Transform: {position: [0, 3.6, -14.5]}
    Area: {size: [14, 5, 5]}
    Booster: {times: 0, push: $leap}
  Powder:
    Emitter: {count: 24, speed: 12, spread: 60, force: [0, -4, 0], drag: 1.8, life: 1.2, size: 0.9, growth: 2.2, colors: ["#ffffff", "#9fe8ff"]}
  Stars:
    Emitter: {style: spark, count: 50, speed: 24, spread: 45, life: 1.2, size: 0.4, colors: ["#ffc93c", "#ff7ac8", "#7dee9a"]}

connections:
  - {signal: toy_used, target: Powder, action: burst, at: ball}
  - {signal: toy_used, from: Slope, target: Powder, action: sound, with: {name: hit-soft, reach: 300}}
  - {signal: toy_used, from: Lip, target: Stars, action: burst, at: ball}
  - {signal: toy_used, from: Lip, target: Stars, action: sound, with: {name: ski-jump, reach: 300}}
