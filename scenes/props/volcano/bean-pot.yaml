# A pot of beans, 22 m across, that bakes in the lava. A hit that drops in is a bonus, and the pot boils over.
entities:
  Pot:
    Mesh: {shape: lathe, points: [[7.4, 0], [10.8, 2], [11.4, 4.4], [10.4, 6], [11.4, 6.6], [11, 7.2], [9.8, 6.8], [9.8, 5.6]], color: "#1f9e96", accent: "#16706f", pattern: bands, pattern_size: 3, shine: 0.7, glow: 0.25, segments: 14}
    children:
      Side: {GroundRule: {call: in-play, label: OFF THE POT}, Collider: {shape: cylinder, size: [21, 5.6, 21], offset: [0, 2.8, 0], surface: bell}}
      Beans:
        Transform: {position: [0, 6.2, 0]}
        Spin: {speed: [0, 20, 0]}
        Mesh: {shape: disc, size: 20, color: "#f08a3c", accent: "#b8301f", pattern: stones, pattern_size: 5, glow: 0.7, segments: 14, shadow: false}
        children:
          Spoon: {Mesh: {shape: tube, size: 1.4, taper: 0.6, path: [[7, -1, 0], [8.4, 2, 0], [11, 9, 0]], color: "#d9a55c", segments: 6}}
  Sauce:
    Bonus: {label: BAKED BEAN, coins: 2}
    GroundRule: {call: in-play, label: INTO THE POT}
    Collider: {shape: cylinder, size: [20.6, 0.4, 20.6], offset: [0, 6.1, 0], surface: lava}
  Steam:
    Transform: {position: [0, 7, 0]}
    Emitter: {stream: true, count: 6, area: [12, 0, 12], speed: 3, spread: 10, force: [0, 1, 0], drag: 0.2, life: 3.4, size: 2, growth: 2.2, opacity: 0.45, colors: ["#ffe9c4"]}
  Helping:
    Transform: {position: [0, 7, 0]}
    Emitter: {count: 30, area: [10, 0, 10], speed: 20, spread: 35, drag: 0.1, life: 2.6, size: 1.1, colors: ["#ffb060", "#e8703a", "#c9402f"]}
  Prize: {instance: props/bonus-coin.yaml, Transform: {position: [0, 24, -4]}}

connections:
  - {signal: bonus_hit, target: Helping, action: burst, with: {times: 4, every: 0.25}}
  - {signal: bonus_hit, target: Pot, action: wobble, with: {by: [0, 0, 5], times: 5}}
  - {signal: bonus_hit, target: Helping, action: sound, with: {name: bubbling, reach: 300}}
