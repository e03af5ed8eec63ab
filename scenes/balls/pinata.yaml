entities:
  Body:
    Sway: {angle: [0, 0, 16], period: 0.6}
    children:
      Donkey:
        Mesh: &paper {size: [2.4, 1.4, 1.2], round: 0.3, color: "#ff7ac8", pattern: bands, accent: "#ffd447", pattern_size: 0.7, glow: 0.7, outline: 1.5, haze: 0, shadow: false}
        children:
          Neck:
            Transform: {position: [0.9, 1, 0]}
            Mesh: {<<: *paper, size: [0.8, 1.4, 0.9], color: "#3fd0ff", accent: "#ffffff"}
          Head:
            Transform: {position: [1.3, 1.7, 0]}
            Mesh: {<<: *paper, size: [1.5, 0.8, 0.95], pattern: none}
          Ear:
            Transform: {position: [0.8, 2.4, 0]}
            Mesh: {shape: cone, size: [0.5, 0.9, 0.5], color: "#ffd447", glow: 0.7, outline: 1, haze: 0, shadow: false}
          Eye:
            Transform: {position: [1.25, 1.8, 0.5]}
            Mesh: {shape: sphere, size: 0.3, segments: 8, color: "#1d2448", haze: 0, shadow: false}
          Legs:
            repeat: {layout: row, count: 2, step: [1.6, 0, 0]}
            Transform: {position: [-0.8, -1.1, 0]}
            Mesh: {<<: *paper, size: [0.6, 1, 1], round: 0.15, color: "#6be05a", pattern: none}
      Candy:
        visible: false
        Spin: {speed: [0, 0, 300]}
        Mesh: {shape: sphere, size: 1.9, color: "#ff4f8b", pattern: stripes, accent: "#ffffff", pattern_size: 0.6, glow: 0.8, outline: 1.5, haze: 0, shadow: false}
        children:
          Left:
            Transform: {position: [-1.3, 0, 0], rotation: [0, 0, -90]}
            Mesh: &wrapper {shape: cone, size: 1.3, color: "#ffd447", glow: 0.8, outline: 1.5, haze: 0, shadow: false}
          Right: {Transform: {position: [1.3, 0, 0], rotation: [0, 0, 90]}, Mesh: *wrapper}
        Emitter: {stream: true, style: confetti, count: 50, speed: 14, life: 1.4, size: 0.3, colors: &party ["#ff7ac8", "#ffd447", "#3fd0ff", "#6be05a"]}
  Count:
    Transform: {position: [0, 4.2, 0]}
    Sign: {height: 1.8, color: "#ffffff", outline: "#b3247a", glow: 1}
  Paper:
    Emitter: {style: confetti, count: 90, speed: 90, drag: 2.5, life: 1.3, size: 0.06, colors: *party}

connections:
  - {signal: contact, target: Paper, action: burst}
  - {signal: contact, target: ., action: sound, with: {name: rattle, reach: 100}}
