# The editor's panels. What is inside them is drawn by code.
entities:
  Marker:
    Box: {fill: true}

  Toolbar:
    Box: {anchor: [0, 0], size: [1280, 42]}
    Panel: {color: "#252e5e", bottom: "#1b2148", radius: 0, shadow: 3}

  Tree:
    Box: {anchor: [0, 0], offset: [10, 52], size: [250, 300]}
    Panel: &plate {color: "#252e5e", bottom: "#1b2148", opacity: 0.97, radius: 12, shadow: 3}

  Inspector:
    Box: {anchor: [1, 0], offset: [-10, 52], size: [390, 300]}
    Panel: *plate

  Trial:
    Box: {anchor: [0, 1], offset: [10, -46], size: [250, 262]}
    Panel: *plate
    children:
      Title:
        Box: {anchor: [0.5, 0], offset: [0, 8], size: [230, 20]}
        Label: {text: HOME RUNS PER CONTACT, size: 14, color: "#aab6e8"}
      Rates:
        Box: {anchor: [0.5, 0], offset: [0, 28], size: [234, 62]}
      Chart:
        Box: {anchor: [0.5, 1], offset: [0, 30], size: [320, 240], scale: 0.72}

  Report:
    visible: false
    Box: {anchor: [0, 1], offset: [270, -46], padding: [14, 8]}
    Panel: *plate
    Label: {size: 14, color: "#ffd447", align: start}

  # At the top, since the game's own notices come up at the bottom.
  Messages:
    Box: {anchor: [0.5, 0], offset: [-70, 52], stack: column, gap: 8}
    children:
      Status:
        visible: false
        Box: {padding: [16, 6]}
        Panel: {<<: *plate, radius: 14, border_color: "#ff5d5d"}
        Label: {size: 15, wrap: true}
      Error:
        visible: false
        Box: {size: [600, 0], stack: column, padding: [16, 12], gap: 6}
        Panel: {color: "#4a1526", bottom: "#2f0f1d", radius: 12, border: 2, border_color: "#ff5d5d"}
        children:
          Title:
            Box: {size: [568, 22]}
            Label: {text: THAT SAVE IS BROKEN. THIS IS THE LAST GOOD ONE., size: 16, color: "#ff9d9d", align: start}
          Text:
            Box: {size: [568, 0]}
            Label: {size: 14, align: start, wrap: true}

  Shade:
    visible: false
    Box: {fill: true}
    Panel: {color: "#0b0e22", opacity: 0.6, radius: 0}

  Hints:
    Box: {anchor: [0, 1], offset: [10, -8], size: [1260, 30], padding: [14, 4]}
    Panel: {<<: *plate, radius: 10}
    Label: {size: 14, color: "#dfe6ff"}

  Catalogue:
    visible: false
    Box: {size: [836, 556]}
    Panel: &popup {<<: *plate, opacity: 1, border: 1.5, border_color: "#5a68b0", shadow: 8}
  Help:
    visible: false
    Box: {size: [1130, 480]}
    Panel: *popup
  Chooser:
    visible: false
    Box: {anchor: [0, 0], size: [220, 100]}
    Panel: *popup
  Palette:
    visible: false
    Box: {anchor: [0, 0]}
    Panel: *popup
  Entry:
    visible: false
    Box: {anchor: [0, 0]}

  Hover:
    visible: false
    Box: {anchor: [0, 0]}
    Panel: {color: "#ffffff", opacity: 0.1, radius: 6}
