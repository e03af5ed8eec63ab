# One of the parks that a Tour may go to next.
extends: screens/widgets/plate.yaml
Box: {size: [404, 496], stack: column, gap: 6}
Button: {}
entities:
  Name: {Box: {size: [368, 44]}, Label: {size: 36, color: "#ffe57a", bottom: "#ffb52e", outline: "#10142e"}}
  Map: {Box: {size: [368, 112]}}
  Air: {Box: {size: [368, 20]}, Label: {size: 16, color: "#8fe0ff"}}
  Factor: {Box: {size: [368, 20]}, Label: {size: 17, color: "#ffe57a"}}
  Goals: {Box: {size: [368, 54], padding: [10, 3]}, Panel: {color: "#10142e", radius: 12}, Label: {size: 20}}
  Boss: {Box: {size: [368, 24]}, Label: {size: 18, color: "#ff9a2e"}}
  Rule: {Box: {size: [368, 78]}}
  Prize: {Box: {size: [368, 78]}}
