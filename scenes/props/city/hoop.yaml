# A basketball hoop, 15 m across and 26 m high to the top of its board. A hit through it is a bonus.
entities:
  Post: {Transform: {position: [0, 11, -9.6]}, Mesh: {shape: cylinder, size: [1.4, 22, 1.4], color: "#27407a", segments: 8}}
  Board:
    Transform: {position: [0, 19.5, -8.4]}
    Mesh: {size: [20, 13, 0.6], color: "#fff6e4", glow: 0.4}
    Collider: {}
    GroundRule: {call: in-play, label: OFF THE BACKBOARD}
    children:
      Square: {Transform: {position: [0, -2.6, 0.3]}, Mesh: {size: [9, 6.6, 0.2], color: "#e8503f", glow: 0.4}}
      Inside: {Transform: {position: [0, -2.6, 0.4]}, Mesh: {size: [7.4, 5, 0.2], color: "#fff6e4", glow: 0.4}}
      Words: {Transform: {position: [0, 3.6, 0.35]}, Sign: {text: SWISH!, height: 4.4, color: "#27407a", glow: 0.6}}
  Basket:
    Bonus: {label: SWISH, coins: 2}
    Transform: {position: [0, 13.5, 0]}
    Area: {shape: cylinder, size: [14.4, 0.6, 14.4]}
    children:
      Rim: {Mesh: {shape: torus, size: [16, 1, 16], color: "#ff6a1f", glow: 0.4, shine: 0.6, segments: 16}}
      Net:
        Sway: {angle: [2, 0, 3], period: 2.5}
        children:
          Cords:
            repeat: {layout: ring, count: 10, radius: 7.4}
            Mesh: {shape: tube, size: 0.3, path: [[-1.4, -6.5, 3.1], [-1.9, -3, 2], [0, 0, 0], [1.9, -3, 2], [1.4, -6.5, 3.1]], glow: 0.7, segments: 3}
      Confetti:
        Emitter: {style: confetti, count: 60, area: [10, 0, 10], speed: 20, spread: 50, force: [0, -8, 0], drag: 1.5, life: 2.4, size: 0.8, colors: ["#ff6a1f", "#ffffff", "#ffd21f", "#3f7fd6"]}

connections:
  - {signal: bonus_hit, target: Basket/Net/Cords, action: wobble, with: {by: [14, 0, 8], seconds: 1.5}}
  - {signal: bonus_hit, target: Basket/Confetti, action: burst, with: {times: 2, every: 0.2}}
  - {signal: bonus_hit, target: Board/Square, action: flash, with: {color: "#ffd21f"}}
  - {signal: bonus_hit, target: Basket, action: sound, with: {name: swish, reach: 300}}
