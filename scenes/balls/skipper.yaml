entities:
  Body:
    Transform: {rotation: [22, 0, 0]}
    children:
      Stone:
        Spin: {speed: [0, 900, 0]}
        Mesh: {shape: sphere, size: [3.2, 1.1, 2.7], color: "#e9eef7", pattern: speckle, accent: "#7c8aa8", pattern_size: 0.5, glow: 0.7, shine: 0.6, outline: 1.5, haze: 0, shadow: false}
  Skip:
    children:
      Spray:
        Emitter: {count: 40, speed: 16, spread: 55, life: 1.1, size: 0.7, growth: 0.4, colors: ["#ffffff", "#4fb8ff", "#bfe6ff"]}
      Mist:
        Emitter: {count: 8, speed: 6, spread: 90, force: [0, 0, 0], drag: 3, life: 1.2, size: 1.2, growth: 2, opacity: 0.7}

connections:
  - {signal: flight_changed, target: Skip, action: burst}
  - {signal: flight_changed, target: ., action: sound, with: {name: skip, reach: null}}
