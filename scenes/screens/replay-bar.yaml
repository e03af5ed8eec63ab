# The controls of a replay. They keep to the corner and the edge that the HUD leaves free.
entities:
  Deck:
    Box: {anchor: [0, 1], offset: [18, -26], stack: column, padding: [12, 9], gap: 5}
    Panel: {color: "#252e5e", bottom: "#171c3c", opacity: 0.92, radius: 16, shadow: 3}
    children:
      Where: {Box: {size: [274, 22]}, Label: {size: 17, color: "#ffe57a"}}
      Buttons:
        Box: {stack: row, gap: 6}
        children:
          previous-pitch: {instance: &button screens/widgets/replay-button.yaml, params: {icon: previous}}
          replay-pause: {instance: *button, params: {icon: pause}}
          next-pitch: {instance: *button, params: {icon: next}}
          save-gif: {instance: *button, params: {icon: film}}
      Hint: {Box: {size: [274, 18]}, Label: {size: 14, color: "#aab6e8"}}
  Track:
    Box: {anchor: [0.5, 1], size: [1244, 22]}
    children:
      Knob:
        Box: {anchor: [0, 0.5], size: [16, 16]}
        Panel: {color: "#ffffff", radius: 8, border: 2, border_color: "#1d2448"}
