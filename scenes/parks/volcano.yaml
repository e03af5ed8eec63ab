extends: parks/base.yaml

overrides:
  Park:
    Park:
      name: Volcano
      blurb: Hot, thin air carries the ball, and the crater's rim is a long way out.
      air: 0.72
      wind: {speed: 4 mph, toward: -20}
      pitcher: chili-bean
  Wall:
    Wall:
      material: stone
      color: "#3d3138"
      points:
        - {angle: -45, distance: 118, height: 4}
        - {angle: -22.5, distance: 132, height: 5}
        - {angle: 0, distance: 141, height: 7}
        - {angle: 22.5, distance: 132, height: 5}
        - {angle: 45, distance: 118, height: 4}
