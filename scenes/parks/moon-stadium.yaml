extends: parks/base.yaml

overrides:
  Park:
    Park:
      name: Moon Stadium
      blurb: Everything flies, and the wall is a long way off.
      gravity: 0.6
      air: 0.5
      pitcher: jelly-nova
      boss: the-alien
    SpecialBalls:
      rolls:
        - {ball: anti-gravity, pitches: [curveball, sinker, changeup], chance: 1/3}
  Wall:
    Wall:
      material: panels
      color: "#cfd8ea"
      points:
        - {angle: -45, distance: 185, height: 6}
        - {angle: -22.5, distance: 205, height: 6}
        - {angle: 0, distance: 218, height: 6}
        - {angle: 22.5, distance: 205, height: 6}
        - {angle: 45, distance: 185, height: 6}
