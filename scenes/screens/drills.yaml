# The drills, as tiles, over what the focused one asks for.
extends: screens/page.yaml
params: {veil: 0.45}
entities:
  Sheet:
    instance: screens/widgets/plate.yaml
    groups: [rise]
    Box: {anchor: [0.5, 0.46], stack: column, gap: 10, padding: [12, 14]}
    children:
      Head:
        Box: {size: [1024, 48]}
        Label: {text: DRILLS, size: 40, color: "#ffe57a", bottom: "#ffb52e", outline: "#10142e"}
        children:
          Count: {Box: {anchor: [1, 0.5], size: [260, 26]}, Label: {size: 19, color: "#aab6e8", align: end}}
      Tiles: {Box: {size: [1052, 352], stack: column, gap: 8}, ScrollList: {rows: 3}}
      About:
        Box: {size: [1024, 86], padding: [22, 10]}
        Panel: {color: "#10142e", radius: 16}
        children:
          Goal: {Box: {anchor: [0, 0], size: [660, 36]}, Label: {size: 24, align: start}}
          Best: {Box: {anchor: [0, 1], size: [660, 26]}, Label: {size: 18, color: "#aab6e8", align: start}}
          Track: {Box: {anchor: [1, 0.5], size: [300, 42]}}
      Back: {instance: screens/widgets/button.yaml, params: {text: BACK, command: back, icon: left}}
