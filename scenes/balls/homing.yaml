entities:
  Body:
    children:
      Rocket:
        Transform: {rotation: [90, 0, 0]}
        Mesh: {shape: cylinder, size: [1.6, 2.4, 1.6], color: "#f2f5ff", glow: 0.7, shine: 0.5, outline: 1.5, haze: 0, shadow: false}
        children:
          Nose:
            Transform: {position: [0, 1.9, 0]}
            Mesh: {shape: cone, size: [1.6, 1.4, 1.6], color: &red "#ff2e55", glow: 0.7, outline: 1.5, haze: 0, shadow: false}
          Fins:
            Transform: {position: [0, -1, 0], rotation: [0, 45, 0]}
            Mesh: &fins {size: [3.4, 0.9, 0.2], color: *red, glow: 0.7, outline: 1, haze: 0, shadow: false}
            children:
              Across: {Transform: {rotation: [0, 90, 0]}, Mesh: *fins}
          Flame:
            Transform: {position: [0, -2.2, 0], rotation: [180, 0, 0]}
            Mesh: {shape: cone, size: [1.1, 2, 1.1], color: "#ffc933", glow: 2, haze: 0, shadow: false}
            Sway: {offset: [0, 0.3, 0], period: 0.1}
  Exhaust:
    Emitter: {count: 9, speed: 5, force: [0, 1, 0], drag: 3, life: 1.6, size: 0.9, growth: 2.2, colors: ["#ffffff", "#ffe2d6"]}

connections:
  - {signal: flight_changed, target: Exhaust, action: burst}
  - {signal: flight_changed, target: ., action: sound, with: {name: lock-on, reach: null}}
