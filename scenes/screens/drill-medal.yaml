# The end of a drill. The batter cheers or sulks to its right.
extends: screens/page.yaml
entities:
  Card:
    instance: screens/widgets/plate.yaml
    groups: [from-left]
    Box: {anchor: [0, 0.46], offset: [44, 0], stack: column, gap: 10, padding: [28, 20]}
    children:
      Caption: {Box: {size: [520, 26]}, Label: {size: 22, color: "#aab6e8"}}
      Medal: {Box: {size: [190, 190]}, Icon: {name: medal}}
      Title: {Box: {size: [520, 60]}, Label: {size: 56, outline: "#10142e"}}
      Score: {Box: {size: [520, 32]}, Label: {size: 28}}
      Track: {Box: {size: [500, 46]}}
      Remark: {Box: {size: [520, 42]}, Label: {size: 19, color: "#d4dcff", wrap: true}}
      Buttons: {Box: {stack: row, gap: 10}}
  Best:
    visible: false
    Box: {anchor: [0.76, 0.1], padding: [28, 8]}
    Panel: {color: "#f0604a", bottom: "#cf3a30", radius: 28, border: 4, shadow: 5}
    Label: {text: NEW BEST!, size: 38}
