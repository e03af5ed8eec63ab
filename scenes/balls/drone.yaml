entities:
  Body:
    children:
      Hull:
        Transform: {rotation: [20, 0, 0]}
        Sway: {offset: [0, 0.15, 0], period: 0.6}
        Mesh: {shape: sphere, size: [2, 1.6, 2], color: "#19d9c4", glow: 0.7, shine: 0.6, outline: 1.5, haze: 0, shadow: false}
        children:
          Eye:
            Transform: {position: [0, -0.15, 0.8]}
            Mesh: {shape: sphere, size: [0.9, 0.8, 0.6], color: "#1d2448", shine: 1, haze: 0, shadow: false}
          Arms:
            Transform: {position: [0, 0.5, 0], rotation: [0, 45, 0]}
            Mesh: &arms {size: [4.2, 0.25, 0.3], color: "#1d2448", haze: 0, shadow: false}
            children:
              Across: {Transform: {rotation: [0, 90, 0]}, Mesh: *arms}
              Front: &rotor
                Transform: {position: [0, 0.3, 2]}
                Spin: {speed: [0, 1500, 0]}
                Mesh: {size: [2, 0.18, 0.45], color: "#ffffff", glow: 0.9, outline: 1, haze: 0, shadow: false}
              Back: {<<: *rotor, Transform: {position: [0, 0.3, -2]}}
              Left: {<<: *rotor, Transform: {position: [-2, 0.3, 0]}}
              Right: {<<: *rotor, Transform: {position: [2, 0.3, 0]}}

connections:
  - {signal: release, target: ., action: sound, with: {name: rotors, reach: 100}}
  - {signal: contact, target: ., action: sound, with: {name: rotors, reach: null, delay: 0.3}}
  - {signal: flight_changed, target: ., action: sound, with: {name: rotors, pitch: 1.4, reach: null}}
