# A crate of dynamite, 1 m high. A home run sets it off.
entities:
  Crate:
    Transform: {position: [0, 0.4, 0]}
    Mesh: {size: [1.2, 0.8, 0.8], color: "#d9403a", pattern: siding, pattern_size: 0.8}
    children:
      Words: {Transform: {position: [0, 0, 0.41]}, Sign: {text: TNT, height: 0.5, glow: 0.5}}
      Plunger: {Mesh: {shape: tube, size: 0.07, path: [[0, 0.4, 0], [0, 0.8, 0], [-0.25, 0.8, 0], [0.25, 0.81, 0]], color: "#39405c", segments: 4}}
  Blast:
    children:
      Dust: {Emitter: {count: 18, speed: 6, spread: 70, force: [0, 1, 0], life: 2.6, size: 0.9, growth: 2.4, colors: ["#f0dcb8", "#ffb15c", "#cf9f6e"]}}
      Chips: {Emitter: {style: confetti, count: 40, speed: 6, spread: 50, drag: 0.1, life: 3, size: 0.2, colors: ["#6b4f3d", "#cf9f6e"]}}

connections:
  - {signal: home_run, target: Blast, action: burst, with: {times: 3, every: 0.5}}
  - {signal: home_run, target: Crate, action: hop, with: {height: 0.8}}
