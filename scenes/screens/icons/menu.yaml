# Each icon is a list of flat shapes on a square of 100 units, with y running down.
bean:
  - {line: [[38, 30], [60, 46], [52, 72]], width: 36}
left:
  - {fill: [[64, 28], [34, 50], [64, 72]], width: 10}
right:
  - {fill: [[36, 28], [66, 50], [36, 72]], width: 10}
ball:
  - {dot: [50, 50, 38]}
  - {line: [[29, 24], [37, 38], [38, 58], [29, 76]], color: "#e0453a", width: 6, ink: false}
  - {line: [[71, 24], [63, 38], [62, 58], [71, 76]], color: "#e0453a", width: 6, ink: false}
coin:
  - {dot: [50, 50, 42], color: "#ffb52e"}
  - {dot: [50, 50, 32], color: "#ffe57a", ink: false}
  - {line: [[45, 38], [55, 48], [50, 62]], width: 16, color: "#e8941f", ink: false}
trophy:
  - {ring: [24, 34, 12], width: 7}
  - {ring: [76, 34, 12], width: 7}
  - {box: [50, 80, 44, 12]}
  - {fill: [[28, 16], [72, 16], [66, 50], [54, 60], [54, 74], [46, 74], [46, 60], [34, 50]], width: 6}
calendar:
  - {box: [50, 52, 72, 68], round: 10, color: "#ffffff"}
  - {box: [50, 28, 72, 20], round: 8, color: "#f0604a", ink: false}
  - {dot: [50, 62, 12], color: "#4f5fb8", ink: false}
bolt:
  - {fill: [[60, 10], [24, 56], [46, 56], [40, 90], [76, 42], [54, 42]]}
bars:
  - {box: [24, 68, 18, 32], round: 3}
  - {box: [50, 50, 18, 68], round: 3}
  - {box: [76, 60, 18, 48], round: 3}
gear:
  - {box: [50, 50, 80, 18], round: 4}
  - {box: [50, 50, 80, 18], round: 4, turn: 60}
  - {box: [50, 50, 80, 18], round: 4, turn: 120}
  - {dot: [50, 50, 27], ink: false}
  - {dot: [50, 50, 12], color: "#1d2448", ink: false}
door:
  - {box: [50, 50, 50, 76], round: 8}
  - {dot: [62, 54, 6], color: "#1d2448", ink: false}
again:
  - {line: [[76, 62], [62, 78], [40, 79], [23, 62], [23, 40], [40, 23], [60, 24]], width: 13}
  - {fill: [[60, 8], [82, 34], [52, 42]]}
