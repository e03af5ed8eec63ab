Pitcher:
  name: The Phantom
  blurb: Three balls leave his hand. One has a shadow.
  speed: 0.8
  mix: {fastball: 3, slider: 2, changeup: 1, curveball: 1}
  decoys: 2
