# The ballpark card. The pitcher stands to its right.
extends: screens/page.yaml
entities:
  Card:
    instance: screens/widgets/plate.yaml
    groups: [from-left]
    Box: {anchor: [0, 0.47], offset: [44, 0], stack: column, gap: 7, padding: [28, 20]}
    children:
      Caption: {Label: {size: 18, color: "#aab6e8"}}
      Park: {Box: {size: [520, 54]}, Label: {size: 48, color: "#ffe57a", bottom: "#ffb52e", outline: "#10142e"}}
      Blurb: {Box: {size: [520, 0]}, Label: {size: 18, wrap: true}}
      Map: {Box: {size: [520, 176]}}
      Air: {Box: {size: [520, 22]}, Label: {size: 17, color: "#8fe0ff"}}
      Balls: {Box: {stack: column, gap: 4}}
      Goal:
        Box: {size: [520, 46], padding: [12, 0]}
        Panel: {color: "#10142e", radius: 14}
        Label: {size: 24}
      Play: {instance: screens/widgets/button.yaml, groups: [first], params: {text: PLAY BALL!, command: go, icon: ball}}
  Matchup:
    instance: screens/widgets/plate.yaml
    groups: [from-right]
    Box: {anchor: [1, 1], offset: [-40, -22], stack: column, gap: 3, padding: [20, 12]}
    children:
      Role: {Label: {size: 16, color: "#aab6e8"}}
      Name: {Box: {size: [520, 40]}, Label: {size: 36}}
      Blurb: {Box: {size: [520, 22]}, Label: {size: 17, color: "#d4dcff"}}
      Pitches: {Box: {size: [520, 22]}, Label: {size: 16, color: "#ffe57a"}}
      Balls: {Box: {stack: column, gap: 4}}
