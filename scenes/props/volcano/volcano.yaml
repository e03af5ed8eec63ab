# A smoking volcano, 60 m high and 220 m wide, that erupts for a home run.
entities:
  Cone:
    Mesh:
      shape: lathe
      points: [[110, 0], [72, 12], [46, 27], [28, 44], [18, 60], [14, 59], [0, 54]]
      color: "#6b4260"
      accent: "#3d2845"
      pattern: mottle
      pattern_size: 60
      faceted: true
      segments: 14
    Collider: {surface: stone}
  Lava:
    children:
      Lip: {Transform: {position: [0, 59.4, 0]}, Mesh: &lava {shape: torus, size: [38, 4.4, 38], color: "#ff5a1f", shader: shaders/lava.glsl, uniforms: {raft: 12, speed: 2}, glow: 1.3, haze: 0.3, shadow: false}}
      Flows:
        repeat: {layout: ring, count: 5, radius: 0, from: -78, to: 95, jitter: {yaw: 8}}
        Mesh:
          <<: *lava
          shape: tube
          size: 6.4
          taper: 0.6
          segments: 10
          path: [[0, 59, 17], [1, 51, 22.4], [-2, 43.4, 27], [2, 35, 36], [-1, 26.4, 45], [-7, 19, 57], [-3, 11.4, 71], [5, 5, 90], [0, 0, 110]]
      Drips:
        repeat: {layout: ring, count: 5, radius: 0, from: -100, to: 72, jitter: {yaw: 5}}
        Mesh: {<<: *lava, shape: tube, size: 6, taper: 0.4, segments: 10, path: [[0, 59, 17], [0, 53, 21.4], [1, 47, 25.6]]}
  Crater:
    Transform: {position: [0, 60, 0]}
    Light: {color: "#ff6a2a", range: 0, halo: 46}
    children:
      Smoke:
        Emitter: {stream: true, count: 26, area: [16, 2, 10], speed: 7, spread: 18, force: [0.9, 0.7, 0], drag: 0.2, life: 11, size: 17, growth: 2.6, opacity: 0.85, colors: ["#4a2f4d", "#6b4260", "#3a2540"]}
      Spatter:
        Emitter: &sparks {stream: true, style: spark, count: 26, area: [16, 1, 8], speed: 21, spread: 32, drag: 0.1, life: 3.4, size: 1.4, colors: ["#ffd23c", "#ff6a1f"]}
      Bombs: {Emitter: {<<: *sparks, stream: false, count: 50, speed: 52, spread: 42, force: [0, -24, 0], life: 4.5, size: 3.4}}
      Fireball: {Emitter: {count: 10, area: [14, 2, 8], speed: 46, spread: 24, force: [0, 2, 0], life: 2.2, size: 15, growth: 2, colors: ["#ffd23c", "#ff8a2c", "#ff4a1f"]}}

connections:
  - {signal: home_run, target: Crater, action: burst, with: {times: 5, every: 0.4}}
  - {signal: home_run, target: Lava, action: flash, with: {color: "#ffd23c", times: 3, seconds: 3}}
