# The boss of the park that has the focus stands to the right.
extends: screens/page.yaml
entities:
  Sign:
    groups: [drop]
    Box: {anchor: [0, 0], offset: [32, 14], size: [826, 70]}
    Label: {text: "WHERE NEXT?", size: 56, align: start, color: "#ffe57a", bottom: "#ffb52e", outline: "#1d2448"}
    children:
      Way:
        instance: screens/widgets/plate.yaml
        Box: {anchor: [1, 0.5], stack: column, gap: 2, padding: [20, 8]}
        children:
          Text: {Label: {size: 18}}
          Trail: {Box: {size: [300, 22]}}
  Routes:
    groups: [rise]
    Box: {anchor: [0, 0.5], offset: [32, -20], stack: row, gap: 18}
  Leave:
    instance: screens/widgets/button.yaml
    params: {text: SAVE AND QUIT, command: leave, icon: door}
    Box: {anchor: [0, 0.5], offset: [69, 264]}    # between the routes, it would catch a step from one to the other
