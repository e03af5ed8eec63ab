Collider: {shape: cylinder, size: [0.7, 1, 0.7]}

entities:
  Body:
    Animation:
      clips:
        boing:
          keys:
            - {at: 0, scale: [1.3, 0.7, 1.3]}
            - {at: 0.35, scale: 1, ease: overshoot}
    children:
      Stalk: {Transform: {position: [0, 0.25, 0]}, Mesh: {shape: cylinder, size: [0.7, 0.5, 0.7], taper: 0.8, color: "#fff3dc"}}
      Cap: {Transform: {position: [0, 0.68, 0]}, Mesh: {shape: dome, size: [1.1, 0.5, 1.1], color: "#ff5147", pattern: dots, accent: "#ffffff", pattern_size: 0.42, shine: 0.4}}

connections:
  - {signal: bumped, target: Body, action: animate, with: {clip: boing}}
