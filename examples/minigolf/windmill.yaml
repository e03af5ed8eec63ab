# The way through is between its feet, when no sail is across it.
Animation:
  clips:
    fade: {keys: [{at: 0, target: Tower, opacity: 0.25}, {at: 0, target: Roof, opacity: 0.25}]}
    return: {keys: [{at: 0, target: Tower, opacity: 1}, {at: 0, target: Roof, opacity: 1}]}

connections:  # so that it never hides the ball
  - {signal: entered, target: ., action: animate, with: {clip: fade}}
  - {signal: left, target: ., action: animate, with: {clip: return}}

entities:
  Behind:
    Area: {size: [5, 1, 9], offset: [0, 0, -3.7]}
  Feet:
    Transform: {position: [-0.95, 0.35, 0]}
    Mesh: {size: [0.9, 0.7, 1.6], color: "#c9c2bb", pattern: stones, accent: "#a39a96", pattern_size: 1.4}
    Collider: {}
    repeat: {layout: row, count: 2, step: [1.9, 0, 0]}
  Tower:
    Transform: {position: [0, 1.65, 0]}
    Mesh: {shape: cylinder, size: [2.5, 1.9, 1.6], taper: 0.68, segments: 8, faceted: true, color: "#fff3dc"}
  Roof:
    Transform: {position: [0, 3.1, 0]}
    Mesh: {shape: cone, size: [2.1, 1, 1.5], segments: 8, faceted: true, color: "#ff5147"}
  Hub:
    Transform: {position: [0, 2.1, 0.98]}
    Mesh: {shape: sphere, size: 0.42, color: "#ffd447"}
    Spin: {speed: [0, 0, -45]}
    children:
      Across:
        Mesh: &sail {size: [4.05, 0.5, 0.08], color: "#58a8ff", pattern: checks, accent: "#ffffff", pattern_size: 0.5, outline: 1}
        Collider: {}
      Upright: {Transform: {rotation: [0, 0, 90], position: [0, 0, 0.01]}, Mesh: *sail, Collider: {}}
