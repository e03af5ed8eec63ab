# Whose turn it is. The batter stands to its right.
extends: screens/page.yaml
entities:
  Card:
    instance: screens/widgets/plate.yaml
    groups: [from-left]
    Box: {anchor: [0, 0.46], offset: [44, 0], stack: column, gap: 8, padding: [28, 22]}
    Panel: {border: 5}
    children:
      Caption: {Label: {size: 19, color: "#aab6e8"}}
      Name: {Box: {size: [520, 80]}, Label: {size: 76, outline: "#10142e"}}
      Role: {Box: {size: [520, 40]}, Label: {size: 28}}
      Standings: {Box: {}}
      News: {Box: {size: [520, 40]}, Label: {size: 21, color: "#ffe57a"}}
      Play: {instance: screens/widgets/button.yaml, groups: [first], params: {text: BATTER UP!, command: go, icon: ball}}
      Device: {Box: {size: [520, 26]}, Label: {size: 17, color: "#aab6e8"}}
