# A name and a value, which is chosen rather than adjusted.
extends: screens/widgets/row.yaml
Button: {adjusts: false}
remove: [Less, Gauge, More]
overrides:
  Value: {Box: {offset: [-16, 0], size: [290, 26]}, Label: {align: end}}
