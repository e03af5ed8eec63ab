extends: parks/base.yaml

overrides:
  Park:
    Park:
      name: Sandlot Field
      blurb: Still air and an honest fence. Mind the neighbours' windows.
      boss: backyard-benny
    SpecialBalls:
      rolls:
        - {ball: money, chance: 1/6}
  Wall:
    Wall: {material: planks, color: "#c9955c"}
