# A duel's pitcher picks from these boards. Nothing on them shows a pick.
extends: screens/page.yaml
entities:
  Card:
    instance: screens/widgets/plate.yaml
    groups: [from-left]
    Box: {anchor: [0, 0.46], offset: [24, 0], stack: column, gap: 10, padding: [18, 20]}
    Panel: {border: 5}
    children:
      Caption: {Box: {size: [900, 24]}, Label: {size: 19, color: "#aab6e8"}}
      Name: {Box: {size: [900, 60]}, Label: {size: 54, outline: "#10142e"}}
      Step:
        Box: {stack: row, gap: 14}
        children:
          Text: {Label: {size: 22}}
          Pips: {Box: {}}
      Boards:
        Box: {stack: row, gap: 8}
        children:
          Pitch: {instance: &board screens/widgets/call-board.yaml, params: {title: WHICH PITCH?}}
          Place: {instance: *board, params: {title: WHERE?}}
          Ball: {instance: *board, params: {title: WHICH BALL?}}
      How: {Box: {size: [900, 28]}, Label: {size: 21, color: "#ffe57a"}}
      Rule:
        Box: {size: [900, 22]}
        Label: {text: "No cursor is shown. Each special ball works once in a game, and after that comes out plain.", size: 17, color: "#aab6e8"}
