# The editor's panel that shows how a park plays.
Box: {size: [250, 262]}
Panel: {color: "#252e5e", bottom: "#1b2148", opacity: 0.97, radius: 12, shadow: 3}
entities:
  Title:
    Box: {anchor: [0.5, 0], offset: [0, 8], size: [230, 20]}
    Label: {text: HOME RUNS PER CONTACT, size: 14, color: "#aab6e8"}
  Rates:
    Box: {anchor: [0.5, 0], offset: [0, 28], size: [234, 62]}
  Chart:
    Box: {anchor: [0.5, 1], offset: [0, 30], size: [320, 240], scale: 0.72}
