# The final standings. The podium is to their right.
extends: screens/page.yaml
entities:
  Card:
    instance: screens/widgets/plate.yaml
    groups: [from-left]
    Box: {anchor: [0, 0.46], offset: [28, 0], stack: column, gap: 9, padding: [22, 20]}
    children:
      Name: {Box: {size: [400, 70]}, Label: {size: 66, outline: "#10142e"}}
      Verdict: {Box: {size: [400, 38]}, Label: {size: 27, color: "#ffe57a"}}
      Standings: {Box: {}}
      Again: {instance: &button screens/widgets/button.yaml, params: {text: REMATCH, command: again, icon: again}}
      Menu: {instance: *button, params: {text: MENU, command: back, icon: door}}
