entities:
  Body:
    Spin: {speed: [0, 0, 320]}
    children:
      Berry:
        Transform: {position: [0, 0.45, 0]}
        Mesh: &berry {shape: sphere, size: 1.7, color: "#a45cff", glow: 0.7, shine: 0.7, outline: 1.5, haze: 0, shadow: false}
      Others:
        children:
          Left:
            Transform: {position: [-0.75, -0.65, 0]}
            Mesh: {<<: *berry, color: "#ff6ad5"}
          Right:
            Transform: {position: [0.75, -0.65, 0]}
            Mesh: {<<: *berry, color: "#5c8dff"}
  Pop:
    Emitter: {style: spark, count: 70, speed: 30, drag: 2.5, life: 0.9, size: 0.4, colors: ["#ffffff", "#ff6ad5", "#a45cff"]}

connections:
  - {signal: flight_changed, target: Pop, action: burst}
  - {signal: flight_changed, target: ., action: sound, with: {name: cluster-pop, reach: null}}
