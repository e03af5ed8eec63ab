# The end of a round or a game. The batter cheers or sulks to its right.
extends: screens/page.yaml
entities:
  Card:
    instance: screens/widgets/plate.yaml
    groups: [from-left]
    Box: {anchor: [0, 0.46], offset: [36, 0], stack: column, gap: 8, padding: [24, 16]}
    children:
      Title: {Box: {size: [568, 56]}, Label: {size: 52, outline: "#10142e"}}
      Caption: {Box: {size: [568, 22]}, Label: {size: 18, color: "#aab6e8"}}
      Chart: {Box: {size: [568, 296]}}
      Figures: {Box: {stack: row, gap: 8}}
      Remark: {Box: {size: [568, 42]}, Label: {size: 17, color: "#d4dcff", wrap: true}}
      Buttons: {Box: {stack: row, gap: 12}}
  Best:
    visible: false
    Box: {anchor: [0.76, 0.1], padding: [28, 8]}
    Panel: {color: "#f0604a", bottom: "#cf3a30", radius: 28, border: 4, shadow: 5}
    Label: {text: NEW BEST!, size: 38}
