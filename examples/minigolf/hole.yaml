# A straight lane on its own islet, from a tee at z = 5 to a cup at z = -5. course.yaml puts things in the way.
params: {number: "1", flag: "#ff5147"}
groups: [holes]
Hole: {par: 2}

entities:
  Islet: {instance: islet.yaml}
  Green:
    Transform: {position: [0, -0.15, 0]}
    Mesh: {size: [4, 0.3, 13], color: "#3fbf5f", pattern: stripes, accent: "#37b057", pattern_size: 1.6}
    Collider: {}
  Sides:
    Transform: {position: [-2.1, 0.02, 0]}
    Mesh: &rail {size: [0.3, 0.56, 13.5], round: 0.07, color: "#fff3dc", shine: 0.2}
    Collider: {}
    repeat: {layout: row, count: 2, step: [4.2, 0, 0]}
  Ends:
    Transform: {position: [0, 0.02, -6.6]}
    Mesh: {<<: *rail, size: [4.2, 0.56, 0.3]}
    Collider: {}
    repeat: {layout: row, count: 2, step: [0, 0, 13.2]}
  Tee:
    Transform: {position: [0, 0, 5]}
    Mesh: {shape: disc, size: 1.1, color: "#2b9149", layer: 1}
  Cup:
    Transform: {position: [0, 0, -5]}
    Area: {shape: cylinder, size: [0.4, 0.3, 0.4]}
    Mesh: {shape: disc, size: 0.62, color: "#14261c", layer: 2}
    Emitter: {count: 120, speed: 8, spread: 30, drag: 2, force: [0, -4, 0], life: 2, size: 0.14, style: confetti, colors: ["#ffd447", "#ff5147", "#58c7ff", "#ffffff"]}
    children:
      Lip: {Mesh: {shape: disc, size: 0.74, layer: 1}}
      Pin:
        Animation:
          clips:
            lift:
              keys:
                - {at: 0, position: [0, 0, 0], rotation: [0, 0, 0]}
                - {at: 0.4, position: [0, 0.7, 0], ease: overshoot}
                - {at: 1.6, position: [0, 0.7, 0], rotation: [0, 720, 0]}
                - {at: 2, position: [0, 0, 0], ease: in}
        children:
          Pole: {Transform: {position: [0, 0.9, 0]}, Mesh: {shape: cylinder, size: [0.06, 1.8, 0.06]}}
          Flag: {Transform: {position: [0, 1.55, 0]}, Mesh: {shape: flag, size: [0.85, 0.5, 0.1], taper: 0.05, color: $flag, glow: 0.4, flutter: 0.08}}
  Board:
    Transform: {position: [-3.1, 0.9, 4], rotation: [-12, 18, 0]}
    Mesh: {size: [1, 0.9, 0.12], round: 0.05, color: $flag}
    children:
      Number: {Transform: {position: [0, 0, 0.07]}, Sign: {text: $number, height: 0.75, glow: 1}}
      Post: {Transform: {position: [0, -0.6, -0.1]}, Mesh: {size: [0.14, 1.4, 0.12], color: "#a9713d"}}

connections:
  - {signal: sunk, target: Cup, action: burst}
  - {signal: sunk, target: Cup, action: sound, with: {name: sunk}}
  - {signal: sunk, target: Cup/Pin, action: animate, with: {clip: lift}}
