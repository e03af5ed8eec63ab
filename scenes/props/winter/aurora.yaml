# A ribbon of northern lights, 2 km long.
params: {color: "#4dffb0", opacity: 0.6}

Mesh:
  shape: tube
  size: 130
  taper: 0.5
  color: $color
  opacity: $opacity
  feather: 1
  glow: 1
  haze: 0
  segments: 16
  path: [[-1000, 60, 200], [-860, 10, 140], [-720, -10, 90], [-580, 15, 50], [-440, 60, 25], [-300, 75, 10], [-160, 45, 0], [-20, 0, 0],
         [120, -15, 0], [260, 15, 10], [400, 65, 25], [540, 90, 50], [700, 70, 90], [860, 30, 140], [1000, 20, 200]]
