extends: parks/base.yaml

overrides:
  Park:
    Park:
      name: Quarry
      blurb: A pit with sheer, stepped sides. Hit it high, or hit the rock.
      air: 0.9
      pitcher: rocky-fava
  Wall:
    Wall:
      material: stone
      color: "#b9a58a"
      points:
        - {angle: -45, distance: 92, height: 9, straight: true}
        - {angle: -18, distance: 104, height: 9}
        - {angle: -18, distance: 113, height: 14, straight: true}
        - {angle: 14, distance: 113, height: 14}
        - {angle: 14, distance: 108, height: 6, straight: true}
        - {angle: 45, distance: 97, height: 6}
