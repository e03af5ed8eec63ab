extends: parks/base.yaml

overrides:
  Park:
    Park:
      name: Farmyard
      blurb: Short down the lines, but the barn in left swallows line drives.
      pitcher: chick-pea
      boss: farmer-fitz
    SpecialBalls:
      rolls:
        - {ball: sticky, pitches: [changeup, curveball, knuckleball], chance: 1/3}
  Wall:
    Wall:
      material: planks
      color: "#efe6d2"
      points:
        - {angle: -45, distance: 88, height: 11, straight: true, color: "#b5382c"}
        - {angle: -24, distance: 101, height: 11}
        - {angle: -24, distance: 101, height: 2.4}
        - {angle: 0, distance: 122, height: 2.4}
        - {angle: 22.5, distance: 110, height: 2.4}
        - {angle: 45, distance: 88, height: 2.4}
