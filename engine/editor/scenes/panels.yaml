# The editor's panels. Code fills their lists and bars with more widgets.
entities:
  Overlay:
    Box: {fill: true}

  Toolbar:
    Box: {anchor: [0, 0], size: [1280, 42], padding: [10, 0]}
    Panel: {color: "#252e5e", bottom: "#1b2148", radius: 0, shadow: 3}
    children:
      Left: {Box: {anchor: [0, 0.5], stack: row, gap: 2}}
      Right: {Box: {anchor: [1, 0.5], stack: row, gap: 2}}

  Tree:
    Box: {anchor: [0, 0], offset: [10, 52], stack: column, gap: 4, padding: [0, 8]}
    Panel: &plate {color: "#252e5e", bottom: "#1b2148", opacity: 0.97, radius: 12, shadow: 3}
    children:
      Heading:
        Box: {size: [234, 26], padding: [4, 0]}
        Label: &heading {size: 17, color: "#ffd447", align: start, overflow: cut-start}
      Rows: {Box: &rows {size: [250, 0], stack: column, gap: 2, padding: [8, 0]}, ScrollList: {step: 3}}

  Inspector:
    Box: {anchor: [1, 0], offset: [-10, 52], stack: column, gap: 4, padding: [0, 8]}
    Panel: *plate
    children:
      Heading: {Box: {size: [374, 26], padding: [4, 0]}, Label: *heading}
      Rows: {Box: {<<: *rows, size: [390, 0]}, ScrollList: {step: 3}}

  Dock:  # A tool's own panel goes here.
    Box: {anchor: [0, 1], offset: [10, -46], stack: column, gap: 10}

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
      Warnings:
        visible: false
        Box: {size: [600, 0], padding: [16, 8]}
        Panel: *plate
        Label: {size: 14, color: "#ffd447", align: start, wrap: true}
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
    Box: {anchor: [0, 1], offset: [10, -8], size: [1260, 30], padding: [14, 4], stack: row, gap: 36}
    Panel: {<<: *plate, radius: 10}
    Label: {size: 13, color: "#dfe6ff", overflow: cut}

  Catalogue:
    visible: false
    Box: {size: [836, 556]}
    Panel: &popup {<<: *plate, opacity: 1, border: 1.5, border_color: "#5a68b0", shadow: 8}
    children:
      Title: {Box: {anchor: [0, 0], offset: [18, 14]}, Label: {<<: *heading, text: ADD, size: 20}}
      Search:
        Box: {anchor: [0, 0], offset: [146, 13], size: [672, 28], padding: [10, 0]}
        Panel: &well {color: "#11152e", radius: 6}
        TextBox: &search {placeholder: Type to find, size: 14}
      Shelves: {Box: {<<: *rows, anchor: [0, 0], offset: [2, 54], size: [134, 0]}, ScrollList: {rows: 18}}
      Rows: {Box: {<<: *rows, anchor: [0, 0], offset: [138, 54], size: [690, 0], gap: 6}, ScrollList: {rows: 4}}
      Nothing: {Box: {offset: [64, -70]}, Label: {text: Nothing has that name., size: 16, color: "#aab6e8"}}
  Help:
    visible: false
    Box: {stack: column, align: start, gap: 10, padding: [24, 16]}
    Panel: *popup
    children:
      Title: {Label: {<<: *heading, text: CONTROLS, size: 20}}
      Columns: {Box: {stack: row, align: start}}
  Chooser:
    visible: false
    Box: {anchor: [0, 0], stack: column, gap: 4, padding: [0, 8]}
    Panel: *popup
    children:
      Search: {Box: {size: [204, 26], padding: [5, 0]}, Panel: *well, TextBox: *search}
      Rows: {Box: {<<: *rows, size: [220, 0]}, ScrollList: {rows: 16, step: 3}}
  Palette:
    visible: false
    Box: {anchor: [0, 0], stack: column, gap: 2, padding: [9, 9]}
    Panel: *popup
  Menu:
    visible: false
    Box: {anchor: [0, 0], stack: column, gap: 1, padding: [6, 8]}
    Panel: *popup
  Entry:
    visible: false
    Box: {anchor: [0, 0], padding: [6, 0]}
    Panel: {<<: *well, border: 1.5, border_color: "#ffd447"}
    TextBox: {size: 14, limit: 20000}

  Marks:  # over the panels, for a drag in the tree
    Box: {fill: true}
  Readout:
    visible: false
    Box: {padding: [10, 4]}
    Panel: {opacity: 0.95, radius: 8, border: 1, border_color: "#ffd447"}
    Label: {size: 14}
  Hover:
    visible: false
    Box: {anchor: [0, 0]}
    Panel: {color: "#ffffff", opacity: 0.1, radius: 6}
