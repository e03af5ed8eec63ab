# A fan in a kayak, 8 m long, who waits for a splash hit.
params: {color: "#ffd447"}
entities:
  Boat:
    Sway: {angle: [4, 12, 3], offset: [1, 0.12, 0], period: 4}
    children:
      Hull: {Transform: {position: [0, 0.35, 0]}, Mesh: {shape: sphere, size: [8, 1.2, 2.2], color: $color, shine: 0.5, segments: 10}}
      Fan: {groups: [fans], Transform: {position: [0, 0.3, 0]}, Crowd: {columns: 1, height: 2.6, fill: 1}}
      Paddle: {Transform: {position: [0.9, 1.4, 0], rotation: [14, 0, 0]}, Mesh: {size: [0.25, 0.25, 5.5], color: "#e8503f"}}
