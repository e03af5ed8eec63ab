# A bean with a bat. The bat's knob is its origin, and it points along +y.
extends: cast/bean.yaml
params: {wood: "#e9b872", hat: cast/hats/helmet.yaml}
entities:
  Bat:
    Mesh:
      shape: lathe
      points: [[0, -0.04], [0.045, -0.03], [0.045, 0], [0.025, 0.02], [0.027, 0.26], [0.052, 0.5], [0.062, 0.66], [0.062, 0.86], [0.04, 0.895], [0, 0.9]]
      color: $wood
      shine: 0.5
      outline: 1.6
      segments: 14
    children:
      SweetSpot:
        Transform: {position: [0, 0.6, 0]}
        Mesh: {shape: cylinder, size: [0.122, 0.08, 0.122], taper: 1.06, color: $trim, segments: 14}
