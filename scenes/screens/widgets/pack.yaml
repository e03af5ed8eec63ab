# A pack's line in the list of the MODS page.
extends: screens/widgets/button.yaml
params: {size: [400, 84]}
remove: [Face, Text]
entities:
  Picture: {Box: {anchor: [0, 0.5], offset: [9, 0], size: [118, 66]}}
  Name: {Box: {anchor: [1, 0], offset: [-12, 11], size: [250, 32]}, Label: {size: 22, outline: "#1d2448", align: start}}
  State:
    Box: {anchor: [0, 1], offset: [138, -12], padding: [10, 2]}
    Panel: {color: "#10142e", radius: 11}
    Label: {size: 15}
