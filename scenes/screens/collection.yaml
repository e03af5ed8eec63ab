# Each row of the grid is a widget of its own, so that moving the focus paints only one or two again.
extends: screens/page.yaml
params: {veil: 0.82}
entities:
  Title:
    groups: [drop]
    Box: {offset: [0, -312], size: [1200, 60]}
    Label: {text: COLLECTION, size: 50, align: start, color: "#ffe57a", bottom: "#ffb52e", outline: "#10142e"}
    children:
      Count: {Box: {anchor: [1, 0.5]}, Label: {size: 22, color: "#aab6e8"}}
  Tabs: {Box: {offset: [-160, -254], stack: row, gap: 10}}
  Grid: {}
  Detail: {instance: screens/widgets/card.yaml, groups: [from-right], Box: {offset: [452, -16]}}
  Buttons:
    Box: {offset: [-160, 276], stack: row, gap: 12}
    children:
      Back: {instance: &button screens/widgets/button.yaml, params: {text: BACK, command: back, icon: left}}
      More: {instance: *button, params: {command: more, icon: right}}
