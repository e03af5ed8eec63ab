# A name, and a value that left and right change.
Box: {size: [520, 48]}
Panel: {color: "#1a2048", radius: 12}
Button: {adjusts: true}
entities:
  Glow:
    visible: false
    Box: {fill: true}
    Panel: {color: "#4f5fb8", bottom: "#3a4690", radius: 12}
  Name:
    Box: {anchor: [0, 0.5], offset: [16, 0], size: [196, 30]}
    Label: {size: 19, align: start}
  Less:
    Box: {anchor: [1, 0.5], offset: [-268, 0], size: [34, 34]}
    Icon: {name: left, color: "#aab6e8"}
  Value:
    Box: {anchor: [1, 0.5], offset: [-44, -4], size: [222, 26]}
    Label: {size: 20, color: "#ffe57a"}
  Gauge:
    Box: {anchor: [1, 1], offset: [-65, -7], size: [180, 5]}
  More:
    Box: {anchor: [1, 0.5], offset: [-8, 0], size: [34, 34]}
    Icon: {name: right, color: "#aab6e8"}
