# The park editor's panels. The lists inside them are drawn by code.
entities:
  Marker:
    Box: {fill: true}

  Tree:
    Box: {anchor: [0, 0], offset: [10, 10], size: [270, 300]}
    Panel: &plate {color: "#252e5e", bottom: "#171c3c", opacity: 0.95, radius: 12, shadow: 3}

  Inspector:
    visible: false
    Box: {anchor: [1, 0], offset: [-10, 10], size: [400, 300]}
    Panel: *plate

  Trial:
    Box: {anchor: [0, 1], offset: [10, -46], size: [270, 304]}
    Panel: *plate
    children:
      Title:
        Box: {anchor: [0.5, 0], offset: [0, 8], size: [250, 20]}
        Label: {text: HOME RUNS PER CONTACT, size: 14, color: "#aab6e8"}
      Rates:
        Box: {anchor: [0.5, 0], offset: [0, 30], size: [250, 62]}
      Chart:
        Box: {anchor: [0.5, 1], offset: [0, 18], size: [320, 260], scale: 0.82}

  Targets:
    visible: false
    Box: {anchor: [0, 1], offset: [290, -46], padding: [14, 8]}
    Panel: *plate
    Label: {size: 14, color: "#ffd447", align: start}

  Status:
    Box: {anchor: [0.5, 0], offset: [-60, 10], padding: [16, 6]}
    Panel: {<<: *plate, radius: 16}
    Label: {size: 16}

  Error:
    visible: false
    Box: {anchor: [0, 1], offset: [290, -46], size: [980, 0], stack: column, padding: [18, 12], gap: 6}
    Panel: {color: "#4a1526", bottom: "#2f0f1d", radius: 12, border: 2, border_color: "#ff5d5d"}
    children:
      Title:
        Box: {size: [944, 22]}
        Label: {text: THAT SAVE IS BROKEN. THIS IS THE LAST GOOD ONE., size: 16, color: "#ff9d9d", align: start}
      Text:
        Box: {size: [944, 0]}
        Label: {size: 15, align: start, wrap: true}

  Hints:
    Box: {anchor: [0, 1], offset: [10, -8], size: [1260, 30], padding: [14, 4]}
    Panel: {<<: *plate, radius: 10}
    Label: {size: 14, color: "#6fd0ff"}
