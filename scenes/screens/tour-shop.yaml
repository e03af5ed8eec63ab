extends: screens/page.yaml
params: {veil: 0.72}
entities:
  Side:
    instance: screens/widgets/plate.yaml
    groups: [from-left]
    Box: {offset: [-478, -22], size: [284, 646], stack: column, gap: 6}
    children:
      Sign: {Box: {size: [256, 40]}, Label: {text: THE BEAN COUNTER, size: 32, color: "#ffe57a", bottom: "#ffb52e", outline: "#10142e"}}
      Purse:
        groups: [purse]
        Box: {size: [252, 62], stack: row, gap: 8}
        Panel: &well {color: "#10142e", radius: 16}
        children:
          Coin: {Box: {size: [44, 44]}, Icon: {name: coin}}
          Text: {Label: {size: 44, color: "#ffe57a"}}
      Paid: {Box: {size: [252, 56]}, Label: {size: 15, color: "#aab6e8"}}
      Next:
        groups: [next]
        Box: {size: [252, 0], stack: column, gap: 1, padding: [0, 10]}
        Panel: *well
        children:
          Role: {Box: {size: [232, 20]}, Label: {size: 15, color: "#aab6e8"}}
          Park: {Box: {size: [232, 26]}, Label: {size: 20}}
          Goal: {Box: {size: [232, 50]}, Label: {size: 44, color: "#ffe57a", bottom: "#ffb52e"}}
          Outs: {Box: {size: [232, 20]}, Label: {size: 15, color: "#aab6e8"}}
          Pace: {Box: {size: [232, 42]}, Label: {size: 15, color: "#8fe0ff", wrap: true}}
      Facts: {Box: {size: [252, 0], stack: column, gap: 16, padding: [0, 6]}}
  ShelfHeading:
    Box: {offset: [152, -54], size: [936, 24]}
    Label: &heading {text: FOR SALE, size: 19, align: start, outline: "#10142e"}
  Shelf:
    groups: [rise, shelf]
    Box: {offset: [152, 106], size: [936, 266], stack: row, gap: 12}
  SlotsHeading:
    Box: {offset: [152, -340], size: [936, 24]}
    Label: {<<: *heading, text: ""}
  Slots:
    groups: [drop]
    Box: {offset: [152, -196], size: [936, 236], stack: row, gap: 10}
  Buttons:
    groups: [rise]
    Box: {offset: [152, 277], stack: row, gap: 12}
    children:
      Reroll: {instance: &button screens/widgets/button.yaml, params: {command: reroll, icon: again, size: [225, 50], type: 19}}
      Snacks: {instance: *button, params: {command: snacks, icon: hot-dog, size: [225, 50], type: 19}}
      Go: {instance: *button, params: {text: NEXT ROUND, command: go, icon: right, size: [225, 50], type: 19}, Panel: {color: "#58c850", bottom: "#2c8f3c"}}
      Leave: {instance: *button, params: {text: SAVE AND QUIT, command: leave, icon: door, size: [225, 50], type: 19}}
