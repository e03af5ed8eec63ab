params: {icon: ""}
Box: {size: [64, 54]}
Panel: {color: "#46539c", bottom: "#2c3570", radius: 12, border: 2, border_color: "#1d2448"}
entities:
  Icon: {Box: {anchor: [0.5, 0], offset: [0, 2], size: [32, 32]}, Icon: {name: $icon, color: "#ffe57a"}}
  Text: {Box: {anchor: [0.5, 1], offset: [0, -3], size: [64, 16]}, Label: {size: 13}}
