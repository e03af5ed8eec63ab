entities:
  Body:
    children:
      Top:
        Transform: {position: [0, 0.55, 0]}
        Mesh: {shape: dome, size: [1.9, 1.5, 1.9], color: "#fff3d6", glow: 0.7, shine: 0.4, outline: 1.5, haze: 0, shadow: false}
      Bottom:
        Transform: {position: [0, -0.2, 0]}
        Mesh: {shape: sphere, size: 1.9, color: "#fff3d6", glow: 0.7, shine: 0.4, outline: 1.5, haze: 0, shadow: false}
  Fried:
    visible: false
    Transform: {position: [0, -0.6, 0]}
    Mesh: {shape: sphere, size: [4.4, 0.5, 3.8], color: "#ffffff", glow: 0.7, outline: 1.5, haze: 0, shadow: false}
    children:
      Yolk:
        Transform: {position: [0.2, 0.25, 0]}
        Mesh: {shape: sphere, size: [1.8, 1.2, 1.8], color: "#ffb81f", glow: 0.7, shine: 0.7, haze: 0, shadow: false}
  Splash:
    children:
      Yolk:
        Emitter: {count: 40, speed: 45, scatter: 0.7, life: 0.7, size: 0.05, growth: 0.6, colors: ["#ffb81f", "#ffd447"]}
      Shell:
        Emitter: {style: confetti, count: 24, speed: 55, life: 0.9, size: 0.035, colors: ["#fff3d6", "#ffffff"]}

connections:
  - {signal: egg_broke, target: Splash, action: burst}
  - {signal: egg_broke, target: ., action: sound, with: {name: splat, reach: 80}}
