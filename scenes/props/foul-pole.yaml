params: {color: "#ffd447", glow: 0.25}

GroundRule: {call: home-run, above_wall: true, label: OFF THE POLE}

entities:
  Pole:
    Transform: {position: [0, 10, 0]}
    Mesh: {shape: cylinder, size: [0.6, 20, 0.6], color: $color, glow: $glow, segments: 8}
    Collider: {surface: metal}
  Knob:
    Transform: {position: [0, 20.3, 0]}
    Mesh: {shape: sphere, size: 1.2, color: $color, glow: $glow, shine: 0.6}
    Collider: {surface: metal}
  Pennant:
    Transform: {position: [0, 18.6, 0]}
    WindVane: {}
    Mesh: {shape: flag, size: [3.6, 1.8, 0.1], taper: 0.05, color: "#e8503f", flutter: 0.4}

connections:
  - {signal: struck, target: ., action: wobble, with: {by: [0, 0, 2.5], times: 7, seconds: 2}}
  - {signal: struck, target: ., action: flash, with: {color: "#ffffff", times: 3, seconds: 1.2}}
