params: {text: "", command: "", icon: "", size: [330, 50], type: 22}
Box: {size: $size}
Panel: {color: "#46539c", bottom: "#2c3570", radius: 16, border: 2, border_color: "#1d2448", shadow: 3}
Button: {command: $command}
entities:
  Glow:
    visible: false
    Box: {fill: true}
    Panel: {color: "#ffbb33", bottom: "#f5771f", radius: 16}
  Face:
    Box: {fill: true, padding: [20, 0]}
    children:
      Icon: {Box: {anchor: [0, 0.5], offset: [-8, 0], size: [36, 36]}, Icon: {name: $icon, color: "#ffe57a"}}
  Text:
    groups: [button-text]
    Box: {fill: true, padding: [26, 0]}
    Label: {text: $text, size: $type, outline: "#1d2448"}
