# A ring of thrusters, 32 m across, that a hit flies through along -z. Give it a `Booster`.
params: {color: "#57d8ff", pitch: 1}

entities:
  Hoop:
    Transform: {rotation: [90, 0, 0]}
    Area: {shape: cylinder, size: [30, 1, 30]}
    children:
      Lamps:
        Spin: {speed: [0, 50, 0]}
        Mesh: {shape: torus, size: [33, 2.2, 33], color: $color, accent: "#ffffff", pattern: stripes, pattern_size: 12.96, glow: 1, segments: 16, shadow: false}
  Sparks:
    Transform: {rotation: [90, 0, 0]}
    Emitter: {style: spark, count: 50, speed: 34, spread: 80, force: [0, 0, 0], drag: 2, life: 0.9, size: 0.8, colors: [$color, "#ffffff"]}
  Pulse:
    Animation:
      clips:
        swell:
          keys:
            - {at: 0, target: Wave, scale: 1, opacity: 0.9, visible: true}
            - {at: 0.7, target: Wave, scale: 1.7, opacity: 0, visible: false, ease: out}
    children:
      Wave: {visible: false, Transform: {rotation: [90, 0, 0]}, Mesh: {shape: torus, size: [33, 1.4, 33], color: $color, glow: 1.5, opacity: 0.9, segments: 12}}

connections:
  - {signal: toy_used, target: Pulse, action: animate, with: {clip: swell}}
  - {signal: toy_used, target: Sparks, action: burst, at: ball}
  - {signal: toy_used, target: Sparks, action: sound, with: {name: ring-boost, pitch: $pitch, reach: 300}}
