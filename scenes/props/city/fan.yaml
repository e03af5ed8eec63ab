# A desk fan, 23 m high, that blows along +z. A hit that crosses its draught is swept up and away.
params: {push: [24, 0, 0]}     # in the park's own axes, however the fan is turned

Booster: {up: 13, push: $push}
entities:
  Stand: {Mesh: {shape: lathe, points: [[5, 0], [5, 0.8], [1, 2], [0.7, 14]], color: "#2fa89a", shine: 0.6, segments: 10}, Transform: {position: [0, 0, -2.5]}}
  Head:
    Transform: {position: [0, 15, 0]}
    children:
      Motor: {Transform: {position: [0, 0, -2.4]}, Mesh: {shape: sphere, size: [4.4, 4.4, 6], color: "#2fa89a", shine: 0.6, segments: 8}}
      Guard: {Transform: {rotation: [90, 0, 0]}, Mesh: {shape: lathe, points: [[7.2, -1.2], [7.9, -1.2], [7.9, 1.2], [7.2, 1.2], [7.2, -1.2]], color: "#ff4a4a", glow: 0.7, shine: 0.6, segments: 20}}
      Back: {Transform: {position: [0, 0, -0.9], rotation: [90, 0, 0]}, Mesh: {shape: cylinder, size: [14.6, 0.1, 14.6], color: "#1d3f7a", glow: 0.6, segments: 16}}
      Rotor:
        Spin: {speed: [0, 0, -330]}
        children:
          Blades:
            Mesh:
              shape: extrusion
              size: [1, 1, 0.3]
              points: [[0.7, 0.7], [2.6, 4], [1.8, 6.5], [-1, 6.7], [-1.6, 4.6], [-0.7, 0.7], [-4, 2.6], [-6.5, 1.8], [-6.7, -1], [-4.6, -1.6],
                       [-0.7, -0.7], [-2.6, -4], [-1.8, -6.5], [1, -6.7], [1.6, -4.6], [0.7, -0.7], [4, -2.6], [6.5, -1.8], [6.7, 1], [4.6, 1.6]]
              color: "#ffd447"
              glow: 0.95
          Hub: {Mesh: {shape: sphere, size: 2.6, color: "#fff6e4", shine: 0.8, segments: 8}}
      Ribbons:
        Transform: {rotation: [90, 0, 0]}
        children:
          Top: {Transform: {position: [0, 1, -7.5], rotation: [90, 0, 90]}, Mesh: &ribbon {shape: flag, size: [10, 0.9, 0.1], taper: 0.3, flutter: 1.2, color: "#ffffff", glow: 0.6}}
          Low: {Transform: {position: [0, 1, 7.5], rotation: [90, 0, 90]}, Mesh: *ribbon}
      Draught:
        Transform: {position: [0, 0, 1], rotation: [90, 0, 0]}
        Area: {shape: cylinder, size: [15, 12, 15], offset: [0, 4, 0]}
        Emitter: &air {stream: true, style: spark, count: 24, area: [11, 0, 11], speed: 24, scatter: 0.3, spread: 4, force: [0, 0, 0], drag: 0.2, life: 0.8, size: 0.5, opacity: 0.7}
        children:
          Litter: {Emitter: {<<: *air, stream: false, style: confetti, count: 50, speed: 48, scatter: 0.7, spread: 14, force: [0, 2, 0], drag: 0.9, life: 2.2, size: 1, opacity: 1, colors: ["#ffffff", "#ffd447", "#e8503f", "#6cb84e"]}}

connections:
  - {signal: toy_used, target: Head/Rotor/Blades, action: whirl, with: {by: [0, 0, -1440]}}
  - {signal: toy_used, target: Head/Guard, action: flash, with: {times: 3, seconds: 1}}
  - {signal: toy_used, target: Head/Draught/Litter, action: burst, with: {times: 3, every: 0.15}}
  - {signal: toy_used, target: Head, action: sound, with: {name: fan, reach: 300}}
