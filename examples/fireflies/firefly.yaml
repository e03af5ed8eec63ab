params: {phase: 0, color: "#ffe97a"}

groups: [fireflies]
Mesh: {shape: sphere, size: 0.3, color: $color, glow: 1.6, shadow: false}
Light: {color: $color, range: 3.2, intensity: 0.9, halo: 0.9}
Sway: {offset: [0.6, 0.25, 0.3], period: 3.5, phase: $phase}
Area: {shape: cylinder, size: [1, 2, 1]}
Emitter: {count: 40, speed: 5, force: [0, -3, 0], size: 0.16, life: 0.8, style: spark, colors: [$color]}

entities:
  Wings:
    Transform: {position: [0, 0.17, 0]}
    Mesh: {shape: sphere, size: [0.6, 0.06, 0.2], color: "#e8f6ff", glow: 1, shadow: false}
    Sway: {angle: [0, 0, 25], period: 0.2}
