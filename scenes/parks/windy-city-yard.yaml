extends: parks/base.yaml

overrides:
  Park:
    Park:
      name: Windy City Yard
      blurb: The wind off the lake carries to right and knocks down anything to left.
      wind: {speed: 14 mph, toward: 95}
      pitcher: lentil-lou
      boss: the-gale
    SpecialBalls:
      rolls:
        - {ball: super-fast, pitches: [fastball, slider], chance: 1/3}
  Wall:
    Wall:
      material: ivy
      color: "#9c4a35"
      points:
        - {angle: -45, distance: 105, height: 3.6}
        - {angle: -22.5, distance: 112, height: 3.6}
        - {angle: 0, distance: 121, height: 3.6}
        - {angle: 22.5, distance: 114, height: 3.6}
        - {angle: 45, distance: 107, height: 3.6}
