# A place for an item in the Tour's shop, and what can be done with the item once it is picked up.
Box: {}
Panel: {color: "#10142e", opacity: 0.8, radius: 18, border: 2, border_color: "#5563ad"}
Label: {text: EMPTY, size: 16, color: "#7d89c4"}
entities:
  Card: {instance: screens/widgets/card.yaml, Button: {}}
  Buy: {instance: screens/widgets/button.yaml, visible: false, params: {size: [126, 96], type: 19}}
  Acted: {Box: {anchor: [0, 0], offset: [8, 10], size: [36, 30]}, Label: {size: 13, color: "#aab6e8"}}
  Handles:
    visible: false
    Box: {anchor: [0.5, 1], offset: [0, 38], stack: row, gap: 6}
    children:
      Left: {instance: &key screens/widgets/key.yaml, params: {text: "<", size: [42, 42]}}
      Sell: {instance: *key, params: {size: [116, 42], type: 19}, Panel: {color: "#f0604a", bottom: "#cf3a30"}}
      Level: {instance: *key, params: {size: [172, 42], type: 19}, Panel: {color: "#58c850", bottom: "#2c8f3c"}}
      Right: {instance: *key, params: {text: ">", size: [42, 42]}}
