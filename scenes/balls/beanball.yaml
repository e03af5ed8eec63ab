entities:
  Face:
    children:
      Eyes:
        repeat: {layout: row, count: 2, step: [0.8, 0, 0]}
        Transform: {position: [-0.4, 0.05, 0.85]}
        Mesh: {shape: sphere, size: [0.55, 0.55, 0.4], segments: 8, color: "#ffffff", glow: 1, haze: 0, shadow: false}
        children:
          Pupil:
            Transform: {position: [0, -0.03, 0.16]}
            Mesh: {shape: sphere, size: 0.27, segments: 8, color: "#1d2448", haze: 0, shadow: false}
      LeftBrow:
        Transform: {position: [-0.42, 0.38, 1], rotation: [0, 0, -28]}
        Mesh: &brow {size: [0.8, 0.2, 0.2], color: "#1d2448", haze: 0, shadow: false}
      RightBrow:
        Transform: {position: [0.42, 0.38, 1], rotation: [0, 0, 28]}
        Mesh: *brow
  Warning:
    Transform: {position: [0, 3, 0]}
    Sign: {text: DUCK!, height: 2.6, color: "#ffffff", outline: "#c21408", glow: 1}
  Stars:
    Emitter: {style: spark, count: 10, speed: 25, force: [0, 0, 0], drag: 3, life: 0.9, size: 0.08, colors: ["#ffd447"]}

connections:
  - {signal: release, target: ., action: sound, with: {name: whistle, reach: 100}}
  - {signal: whiff, target: ., action: sound, with: {name: bonk, reach: 100}}
  - {signal: whiff, target: Stars, action: burst}
