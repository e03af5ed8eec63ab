entities:
  Count:
    Transform: {position: [0, 2.7, 0]}
    Sign: {height: 3, color: "#ffffff", outline: "#a3188c", glow: 1}
  Stars:
    Emitter: {style: spark, count: 14, speed: 50, life: 0.6, size: 0.06, colors: ["#ff5ce1", "#ffffff"]}

connections:
  - {signal: contact, target: Stars, action: burst}
  - {signal: contact, target: ., action: sound, with: {name: coin, pitch: 1.5, reach: 100, delay: 0.1}}
