# Each icon is a list of flat shapes on a square of 100 units, with y running down.
bean:
  - {line: [[38, 30], [60, 46], [52, 72]], width: 36}
left:
  - {fill: [[64, 28], [34, 50], [64, 72]], width: 10}
right:
  - {fill: [[36, 28], [66, 50], [36, 72]], width: 10}
previous:
  - {box: [28, 50, 12, 50], round: 4}
  - {fill: [[70, 30], [44, 50], [70, 70]], width: 10}
next:
  - {box: [72, 50, 12, 50], round: 4}
  - {fill: [[30, 30], [56, 50], [30, 70]], width: 10}
pause:
  - {box: [36, 50, 17, 52], round: 4}
  - {box: [64, 50, 17, 52], round: 4}
film:
  - {fill: [[62, 50], [84, 34], [84, 66]], width: 6}
  - {box: [38, 50, 52, 46], round: 9}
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
rosette:                       # also stands for whatever has no picture, under its initials
  - {fill: [[34, 60], [24, 92], [38, 86], [46, 94], [50, 66]], width: 3}
  - {fill: [[66, 60], [76, 92], [62, 86], [54, 94], [50, 66]], width: 3}
  - {box: [50, 43, 58, 58], round: 8}
  - {box: [50, 43, 58, 58], round: 8, turn: 45}
  - {box: [50, 43, 58, 58], round: 8, ink: false}
  - {ring: [50, 43, 26], width: 3, color: "#ffffff", ink: false}
lock:
  - {ring: [50, 36, 18], width: 10, color: "#dfe5ee"}
  - {box: [50, 64, 62, 46], round: 10}
  - {line: [[50, 58], [50, 72]], width: 9, color: "#1d2448", ink: false}
album:
  - {box: [50, 50, 74, 74], round: 12}
  - {box: [36, 36, 20, 20], color: "#f0604a", ink: false}
  - {box: [64, 36, 20, 20], color: "#4d96ff", ink: false}
  - {box: [36, 64, 20, 20], color: "#3fb950", ink: false}
  - {box: [64, 64, 20, 20], color: "#1d2448", ink: false}
stake:
  - {fill: [[14, 14], [86, 14], [86, 54], [50, 90], [14, 54]], width: 6}
  - {line: [[32, 32], [50, 44], [68, 32]], width: 8, color: "#1d2448", ink: false}
  - {line: [[32, 50], [50, 62], [68, 50]], width: 8, color: "#1d2448", ink: false}
batter:
  - {line: [[76, 72], [88, 20]], width: 10, color: "#e0a45e"}
  - {line: [[44, 40], [44, 68]], width: 48}
  - {fill: [[21, 32], [26, 17], [44, 10], [62, 17], [67, 32]], color: "#2f6fd6"}
  - {line: [[10, 33], [40, 33]], width: 6, color: "#2f6fd6", ink: false}
  - {dot: [35, 49, 4.5], color: "#1d2448", ink: false}
  - {dot: [53, 49, 4.5], color: "#1d2448", ink: false}
  - {line: [[36, 63], [44, 67], [52, 63]], color: "#1d2448", ink: false}
