Pitcher:
  name: Farmer Fitz
  blurb: Everything he throws comes up out of the soil.
  speed: 0.7
  mix: {fastball: 2, sinker: 2, changeup: 1, knuckleball: 1}
