# A rocket, 50 m high, beside its gantry. It lifts off for a home run and lands again.
entities:
  Pad: {Transform: {position: [0, 3, 0]}, Mesh: {shape: cylinder, size: [34, 6, 34], taper: 0.85, color: "#555a8c", pattern: panels, pattern_size: 5}, Collider: {shape: cylinder, size: [31, 6, 31], surface: metal}}
  Gantry:
    Transform: {position: [-14, 22, -2]}
    Mesh: {size: [4, 44, 4], color: "#ff8a3c", accent: "#7a3326", pattern: checks, pattern_size: 4}
    Collider: {surface: metal}
    children:
      Arms: {repeat: {layout: row, count: 2, step: [0, 10, 0]}, Transform: {position: [4, 6, 0]}, Mesh: {size: [8, 1.2, 2], color: "#c9d2e3"}}
      Beacon: {Transform: {position: [0, 23, 0]}, Mesh: {shape: sphere, size: 2.2, color: "#ff4a5e", glow: 1.6, segments: 8}}
  Ship:
    Transform: {position: [0, 6, 0]}
    Mesh: &hull {shape: lathe, points: [[0, 5], [4.2, 5], [6, 11], [7, 18], [7, 24], [6.2, 30], [5, 34]], color: "#f7f4ff", shine: 0.6, segments: 16}
    Collider: {shape: capsule, size: [13, 38, 13], offset: [0, 21, 0], surface: metal}
    children:
      Nose: {Mesh: {<<: *hull, points: [[5.1, 34], [3.6, 38], [1.8, 41.5], [0, 44]], color: &red "#f0454f"}}
      Belt: {Mesh: {<<: *hull, points: [[6.15, 11], [6.75, 15]], color: *red}}
      Fins:
        repeat: {layout: ring, count: 4, radius: 0, from: 20}
        Mesh: {shape: extrusion, size: [1, 1, 1.2], points: [[4, 7], [8, 5], [10.6, 0], [12, 0], [12, 8], [10, 13], [6, 18]], color: *red}
      Porthole:
        Transform: {position: [0, 25, 6.7], rotation: [85, 0, 0]}
        Mesh: {shape: torus, size: [7, 1.2, 7], color: "#ffc93c"}
        children:
          Glass: {Mesh: {shape: sphere, size: [5.6, 1.6, 5.6], color: "#57d8ff", glow: 0.9}}
      Name: {Transform: {position: [0, 18.2, 7.05]}, Sign: {text: LIMA 1, height: 2.2, color: "#2b2f66"}}
      Flame:
        visible: false
        Mesh: {shape: lathe, points: [[0, -20], [3, -8], [4.6, 0], [3.4, 5]], color: "#ffc23c", glow: 1.6, shadow: false}
        Light: {color: "#ff8a3c", range: 0, halo: 22}
  Dust:
    Transform: {position: [0, 7, 0]}
    Emitter: {count: 16, speed: 34, spread: 90, force: [0, -6, 0], drag: 1.6, life: 2.4, size: 5, growth: 2, opacity: 0.4, colors: ["#ffffff", "#ffd9a0", "#c9c6e6"]}

connections:
  # Not until the ball has gone by, since hits meet it where it stands.
  - {signal: home_run, target: Ship, action: pop, with: {by: [0, 42, 0], seconds: 5.8, delay: 1.2}}
  - {signal: home_run, target: Ship/Flame, action: reveal, with: {seconds: 6.8}}
  - {signal: home_run, target: Dust, action: burst, with: {times: 3, every: 0.35}}
