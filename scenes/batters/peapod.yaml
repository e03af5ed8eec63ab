extends: cast/batter.yaml

Batter:
  name: Peapod
  blurb: Good at everything, and happy to be here.

params: {skin: "#8fd14f", trim: "#e8503f"}
overrides:
  Torso/Head:
    children:
      Shoot:
        Sway: {angle: [0, 0, 4], period: 1.4}
        Mesh: {shape: tube, size: 0.05, taper: 0.6, path: [[0, 0.38, 0], [0, 0.5, 0], [0.04, 0.57, 0]], color: "#4fa83d", outline: 1.2, segments: 10}
        children:
          Leaf:
            Transform: {position: [0.12, 0.6, -0.04], rotation: [0, 30, 25]}
            Mesh: {shape: sphere, size: [0.24, 0.08, 0.14], color: "#5fc247", outline: 1.2, segments: 10}
