Batter:
  name: Peapod
  blurb: Good at everything, and happy to be here.
