extends: parks/base.yaml

overrides:
  Park:
    Park:
      name: Frozen Pond
      blurb: Cold, thick air and a breeze in your face, but the boards are low and near.
      air: 1.15
      wind: {speed: 5 mph, toward: 180}
      pitcher: snow-pea
  Wall:
    Wall:
      material: panels
      color: "#eaf4fb"
      points:
        - {angle: -45, distance: 96, height: 1.6}
        - {angle: -22.5, distance: 106, height: 1.6}
        - {angle: 0, distance: 110, height: 1.6}
        - {angle: 22.5, distance: 106, height: 1.6}
        - {angle: 45, distance: 96, height: 1.6}
