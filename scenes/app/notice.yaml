# A message from the game itself, over any screen. It keeps to the bottom edge, clear of the zone and the HUD.
entities:
  Notice:
    visible: false
    Box: {anchor: [0.5, 1], offset: [0, -10], size: [600, 0], padding: [18, 9]}
    Panel: {opacity: 0.94, radius: 16, border: 2, border_color: "#ffd447", shadow: 4}
    Label: {size: 18, wrap: true}
