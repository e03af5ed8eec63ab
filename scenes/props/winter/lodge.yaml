# A log lodge under deep snow, 34 m wide and 21 m high, with a fire in the grate.
# The snow is a target: a hit on the roof or the gable brings it down.
entities:
  Hall:
    Mesh: &logs
      shape: extrusion
      size: [1, 1, 16]
      points: [[-10, -3], [10, -3], [10, 7], [0, 18], [-10, 7]]
      color: "#c2703f"
      accent: "#7d3f2a"
      pattern: siding
      pattern_size: 4.5
    Collider: {}
  Eaves: {Mesh: {shape: extrusion, size: [1, 1, 18], points: [[-12.4, 4], [0, 17.4], [12.4, 4], [12.8, 5], [0, 19], [-12.8, 5]], color: "#c9343f"}, Collider: {}}
  Snow:
    Mesh: &snow
      shape: extrusion
      size: [1, 1, 18.6]
      points: [[-13, 4.9], [0, 18.8], [13, 4.9], [13.8, 5.8], [13.4, 7.2], [1.4, 20.4], [0, 21], [-1.4, 20.4], [-13.4, 7.2], [-13.8, 5.8]]
      color: "#f4f8ff"
    Collider: {surface: soft}
    Target: {label: AVALANCHE, coins: &pays 5, remains: Heaps}
    children:
      Gable: {Collider: {size: [9, 8, 0.4], offset: [0, 13, 8.3]}}
      Prize: {instance: props/prize.yaml, params: {coins: *pays}, Transform: {position: [0, 19.6, 9.6], scale: 0.95}}
  Heaps:
    visible: false
    children:
      Drifts:
        repeat: {layout: row, count: 3, step: [11, 0, 0]}
        Transform: {position: [-11, -0.5, 10]}
        Mesh: {shape: rock, size: [13, 8, 8], color: "#f4f8ff", segments: 8}
  Powder:
    Transform: {position: [0, 12, 6]}
    Emitter: {count: 24, area: [24, 10, 8], speed: 6, force: [0, -9, 2], life: 2, size: 4, growth: 2, opacity: 0.85, colors: ["#ffffff", "#dfe8ff"]}
  Wing:
    Transform: {position: [-15, 0, -1]}
    Mesh: {<<: *logs, size: [1, 1, 11], points: [[-7, -3], [7, -3], [7, 6.5], [-7, 6.5]]}
    Collider: {}
    children:
      Snow: {Transform: {position: [0, 6.4, 0], rotation: [0, 90, 0]}, Mesh: {<<: *snow, size: [1, 1, 16], points: [[-7, 0], [7, 0], [6.6, 1.2], [0, 5], [-6.6, 1.2]]}, Collider: {surface: soft}}
  Chimney:
    Transform: {position: [7, 15, 0]}
    Mesh: {size: [3.2, 10, 3.2], color: "#9a93ad", pattern: stones, pattern_size: 4}
    Collider: {surface: stone}
    children:
      Smoke:
        Transform: {position: [0, 5, 0]}
        Emitter: {stream: true, count: 18, speed: 2.6, spread: 12, force: [0.3, 0.3, 0], drag: 0.3, life: 7, size: 2.6, growth: 3.2, opacity: 0.6, colors: ["#e9e2f7"]}
  Windows:
    children:
      Gable:
        Transform: {position: [0, 9.2, 8.1]}
        Mesh: &lit {shape: extrusion, size: [1, 1, 0.3], points: [[-5, 0], [5, 0], [0, 5.6]], color: "#ffd45c", accent: "#5e2f22", pattern: panels, pattern_size: 2, glow: 1.15}
      Hall: {repeat: {layout: row, count: 3, step: [6, 0, 0]}, Transform: {position: [-6, 3, 8.1]}, Mesh: &pane {<<: *lit, shape: box, points: [], size: [4, 4, 0.3]}}
      Wing: {repeat: {layout: row, count: 2, step: [5.4, 0, 0]}, Transform: {position: [-18.8, 3, 4.6]}, Mesh: *pane}
  Name: {Transform: {position: [0, 7.1, 8.1]}, Sign: {text: CHILLY BEAN LODGE, height: 1.8, width: 17, color: "#fff4d8", outline: "#5e2f22", glow: 0.9}}
  Hearth: {Transform: {position: [0, 6, 11]}, Light: {color: "#a8682a", range: 24, halo: 15}}

connections:
  - {signal: home_run, target: Windows, action: flash, with: {times: 5, seconds: 3}}
  - {signal: target_hit, target: Heaps, action: tumble, with: {by: [0, 12, -4], seconds: 1.4}}
  - {signal: target_hit, target: Powder, action: burst, with: {times: 3, every: 0.25}}
  - {signal: target_hit, target: Powder, action: sound, with: {name: boom, pitch: 0.6, volume: 0.7, reach: 300}}
