# The Tour's snacks: those for sale, or those in the pocket.
extends: screens/page.yaml
params: {veil: 0.72}
entities:
  Plate:
    instance: screens/widgets/plate.yaml
    groups: [rise]
    Box: {anchor: [0.5, 0.47], stack: column, gap: 14, padding: [26, 18]}
    children:
      Title: {Box: {size: [900, 48]}, Label: {text: SNACKS, size: 40, color: "#ffe57a", bottom: "#ffb52e", outline: "#10142e"}}
      Note: {Box: {size: [900, 0]}, Label: {size: 19, color: "#d4dcff", wrap: true}}
      Cards: {Box: {size: [900, 280], stack: row, gap: 12}}
      Back: {instance: screens/widgets/button.yaml, params: {text: BACK, command: back, icon: left}}
