# A drill's tile, with the medals won in it.
extends: screens/widgets/button.yaml
params: {size: [250, 112]}
remove: [Face, Text]
entities:
  Icon: {Box: {anchor: [0, 0.5], offset: [10, 0], size: [72, 72]}, Icon: {}}
  Name: {Box: {anchor: [1, 0], offset: [-10, 8], size: [152, 54]}, Label: {size: 21, outline: "#1d2448", wrap: true}}
  Medals:
    Box: {anchor: [1, 1], offset: [-28, -8], stack: row, gap: 1}
    children:
      Bronze: &medal {Box: {size: [38, 38]}, Icon: {name: medal}}
      Silver: *medal
      Gold: *medal
