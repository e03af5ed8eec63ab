# A painted board for a wall, 11 m by 2.3 m, centred on the origin.
params: {text: BEANS, color: "#e8503f", ink: "#fff6e4"}

Mesh: {size: [11, 2.3, 0.2], color: $color, glow: 0.2}
entities:
  Words: {Transform: {position: [0, 0, 0.12]}, Sign: {text: $text, height: 1.7, width: 10, color: $ink, glow: 0.4}}
