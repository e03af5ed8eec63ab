# The next pitcher stands to the right of the shelf.
extends: screens/page.yaml
entities:
  Sign:
    groups: [drop]
    Box: {anchor: [0, 0], offset: [32, 26], size: [826, 84]}
    Label: {text: THE BEAN COUNTER, size: 56, align: start, color: "#ffe57a", bottom: "#ffb52e", outline: "#1d2448"}
    children:
      Purse:
        groups: [purse]
        instance: screens/widgets/plate.yaml
        Box: {anchor: [1, 0.5], stack: row, gap: 8, padding: [20, 8]}
        children:
          Coin: {Box: {size: [42, 42]}, Icon: {name: coin}}
          Text: {Label: {size: 36, color: "#ffe57a"}}
  Counter:
    groups: [rise]
    Box: {anchor: [0, 0.56], offset: [32, 0], stack: column, gap: 18}
    children:
      Shelf: {groups: [shelf], Box: {size: [826, 316], stack: row, gap: 14}}
      Bag:
        instance: screens/widgets/plate.yaml
        Box: {size: [826, 62], stack: row, gap: 2}
        children:
          Empty: {Label: {text: What you buy stays with you for the whole run., size: 18, color: "#aab6e8"}}
          Items: {Box: {stack: row, gap: 2}}
      Buttons:
        Box: {stack: row, gap: 14}
        children:
          Go: {instance: screens/widgets/button.yaml, params: {text: NEXT ROUND, command: go, icon: right}}
          Leave: {instance: screens/widgets/button.yaml, params: {text: SAVE AND QUIT, command: leave, icon: door}}
  Next:
    instance: screens/widgets/plate.yaml
    groups: [from-right, next]
    Box: {anchor: [1, 1], offset: [-24, -22], stack: column, gap: 3, padding: [16, 12]}
    children:
      Role: {Label: {size: 16, color: "#aab6e8"}}
      Name: {Box: {size: [340, 38]}, Label: {size: 32}}
      Park: {Box: {size: [340, 24]}, Label: {size: 19, color: "#ffe57a"}}
      Goal: {Box: {size: [340, 22]}, Label: {size: 17}}
