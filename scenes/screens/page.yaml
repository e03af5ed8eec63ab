# What every page has: a veil over the picture behind it, and the controls along the bottom.
params: {veil: 0}
entities:
  Veil:
    Box: {fill: true}
    Panel: {color: "#10142e", opacity: $veil, radius: 0}
  Prompts:
    Box: {anchor: [0, 1], offset: [28, -14]}
