extends: parks/base.yaml

overrides:
  Park:
    Park:
      name: Midnight Yard
      blurb: Heavy air and deep gaps. The short way out is dead centre.
      air: 1.12
      pitcher: black-eyed-pete
      boss: the-phantom
    SpecialBalls:
      rolls:
        - {ball: ghost, chance: 1/12}
  Wall:
    Wall:
      material: railings
      color: "#2b2d42"
      points:
        - {angle: -45, distance: 98, height: 3.2}
        - {angle: -22.5, distance: 124, height: 3.2}
        - {angle: -7, distance: 115, height: 3.2}
        - {angle: 7, distance: 115, height: 3.2}
        - {angle: 22.5, distance: 124, height: 3.2}
        - {angle: 45, distance: 98, height: 3.2}
