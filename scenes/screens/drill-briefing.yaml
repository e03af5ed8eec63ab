# What a drill asks for. The pitcher stands to its right.
extends: screens/page.yaml
entities:
  Card:
    instance: screens/widgets/plate.yaml
    groups: [from-left]
    Box: {anchor: [0, 0.47], offset: [44, 0], stack: column, gap: 14, padding: [28, 22]}
    children:
      Caption: {Label: {size: 18, color: "#aab6e8"}}
      Head:
        Box: {stack: row, gap: 14}
        children:
          Icon: {Box: {size: [68, 68]}, Icon: {}}
          Name: {Label: {size: 42, color: "#ffe57a", bottom: "#ffb52e", outline: "#10142e"}}
      Goal:
        Box: {size: [520, 0], padding: [14, 12]}
        Panel: {color: "#10142e", radius: 14}
        Label: {size: 24, wrap: true}
      How: {Box: {size: [520, 0]}, Label: {size: 20, color: "#d4dcff", wrap: true}}
      Scores: {Box: {stack: row, gap: 8}}
      Track: {Box: {size: [500, 46]}}
      Play: {instance: screens/widgets/button.yaml, groups: [first], params: {text: START, command: go, icon: ball}}
