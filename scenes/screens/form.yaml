# A column of rows that code fills in: the settings, the pause menu, the choices before a derby.
extends: screens/page.yaml
entities:
  Form:
    instance: screens/widgets/plate.yaml
    groups: [rise]
    Box: {stack: column, gap: 10, padding: [26, 18]}
    children:
      Title: {Box: {size: [0, 48]}, Label: {size: 40, color: "#ffe57a", bottom: "#ffb52e", outline: "#10142e"}}
      Tabs: {visible: false, Box: {stack: row, gap: 10, padding: [0, 2]}}
      Rows: {Box: {stack: column, gap: 7}}
      Help: {visible: false, Box: {size: [520, 44]}, Label: {size: 17, color: "#aab6e8", wrap: true}}
