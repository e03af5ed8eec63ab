# A bunch of party balloons, 20 m wide and 28 m high on its strings. It is a target, and all but one pop.
entities:
  Bunch:
    Sway: {angle: [2, 0, 3], period: 6}
    Target: {label: BALLOONS, coins: &pays 3, remains: Survivor, reaction: {piece_shape: scrap}}
    Mesh: &string {shape: tube, size: 0.16, path: [[-5, 11, 0], [0, 0, 0], [5, 11, 0]], glow: 0.6, segments: 4}
    children:
      Reach: {Transform: {position: [0, 18.4, 0], rotation: [90, 0, 0]}, Collider: {shape: cylinder, size: [19, 5, 19], surface: soft}}
      Red: {Transform: {position: [0, 18, 2]}, Mesh: &skin {shape: sphere, size: [7.6, 8.8, 7.6], color: "#ff4a4a", shine: 0.9, glow: 0.35, segments: 14}}
      Blue: {Transform: {position: [-6.2, 20.6, 0], rotation: [0, 0, 18]}, Mesh: {<<: *skin, color: "#3f9bff"}}
      Green: {Transform: {position: [6.2, 20.6, 0], rotation: [0, 0, -18]}, Mesh: {<<: *skin, color: "#5fdc4a"}}
      Violet: {Transform: {position: [0, 24, -1]}, Mesh: {<<: *skin, color: "#b26bff"}}
      Orange: {Transform: {position: [-4.6, 13.6, 0], rotation: [0, 0, 24]}, Mesh: {<<: *skin, color: "#ff9a2e"}}
      Teal: {Transform: {position: [4.6, 13.6, 0], rotation: [0, 0, -24]}, Mesh: {<<: *skin, color: "#2fd6c8"}}
      Prize: {instance: props/prize.yaml, params: {coins: *pays}, Transform: {position: [0, 18, 6.2], scale: 0.9}}
  Survivor:
    visible: false
    Sway: {angle: [0, 0, 12], period: 3}
    Mesh: {<<: *string, path: [[0, 0, 0], [0.4, 4, 0], [0, 8, 0]]}
    children:
      Red: {Transform: {position: [0, 10, 0], scale: 0.5}, Mesh: *skin}
  Streamers:
    Transform: {position: [0, 18, 0]}
    Emitter: {style: confetti, count: 40, area: [14, 12, 4], speed: 18, force: [0, -5, 0], drag: 2, life: 3, size: 1, colors: ["#ff4a4a", "#3f9bff", "#5fdc4a", "#ffd21f"]}

connections:
  - {signal: target_hit, target: Streamers, action: burst, with: {times: 4, every: 0.12}}
  - {signal: target_hit, target: Survivor, action: tumble, with: {by: [0, 12, 0], seconds: 2.5}}
  - {signal: target_hit, target: Streamers, action: sound, with: {name: balloons, reach: 300}}
