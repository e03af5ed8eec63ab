extends: screens/page.yaml
params: {veil: 0.7}
entities:
  News:
    Box: {offset: [0, -16], stack: column, gap: 22}
    children:
      Title: {groups: [drop], Box: {size: [700, 92]}, Label: {text: UNLOCKED!, size: 84, color: "#fff3b0", bottom: "#ffb52e", outline: "#1d2448"}}
      Cards: {Box: {stack: row, gap: 18}}
      Go: {instance: screens/widgets/button.yaml, groups: [first], params: {text: GREAT!, command: back, icon: right}}
