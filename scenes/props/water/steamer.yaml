# A steamer, 70 m long and 32 m high, that rocks on the water. A hit on its funnels is a bonus.
params: {color: "#24407a"}
entities:
  Ship:
    Sway: {angle: [1.5, 0, 1], period: 7}
    children:
      Hull: {Mesh: {shape: extrusion, size: [1, 1, 15], points: [[-30, -1], [28, -1], [37, 12], [20, 10], [-34, 10]], color: $color}, Collider: {surface: metal}}
      Name: {Transform: {position: [6, 7, 7.6]}, Sign: {text: S.S. HARICOT, height: 3.6, color: "#fffdf4", glow: 0.6}}
      Cabins: {Transform: {position: [-5, 13, 0]}, Mesh: &cabins {size: [46, 6, 12], color: "#fffdf4", accent: "#4f7fb0", pattern: windows, pattern_size: 16}, Collider: {}}
      Upper: {Transform: {position: [-3, 18, 0]}, Mesh: {<<: *cabins, size: [34, 4, 10]}, Collider: {}}
      Funnels:
        Bonus: {label: FULL STEAM, coins: 6}
        children:
          Stacks:
            repeat: {layout: row, count: 2, step: [14, 0, 0]}
            Transform: {position: [-11, 25.5, 0], rotation: [0, 0, 7]}
            Mesh: {shape: cylinder, size: [7, 12, 6], color: "#e8503f", accent: "#fffdf4", pattern: bands, pattern_size: 8, segments: 10}
            Collider: {surface: metal}
      Steam:
        Transform: {position: [-5, 33, 0]}
        Emitter: {stream: true, count: 8, area: [14, 0, 2], speed: 3, force: [-1.5, 0.4, 0], life: 5, size: 4, growth: 2, opacity: 0.7, colors: ["#ffffff"]}
