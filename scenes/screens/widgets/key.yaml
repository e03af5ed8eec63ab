extends: screens/widgets/button.yaml
params: {size: [54, 54]}
overrides:
  Text: {Box: {padding: [4, 0]}}
