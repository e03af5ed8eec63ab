# A complete, plain park. Every other park extends it.
entities:
  Park:
    Park: {name: Plain Park, pitcher: lobbin-lima}
    SpecialBalls: {rolls: []}
  Wall:
    Wall:
      points:
        - {angle: -45, distance: 100, height: 3}
        - {angle: -22.5, distance: 114, height: 3}
        - {angle: 0, distance: 122, height: 3}
        - {angle: 22.5, distance: 114, height: 3}
        - {angle: 45, distance: 100, height: 3}
