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
crate:
  - {box: [50, 60, 68, 54], round: 7, color: "#e0a45e"}
  - {box: [50, 30, 82, 22], round: 6, color: "#f2c583"}
  - {box: [50, 40, 16, 40], round: 3, color: "#f0604a", ink: false}
bin:
  - {fill: [[28, 38], [72, 38], [66, 84], [34, 84]], width: 6}
  - {box: [50, 24, 62, 11], round: 5}
power:
  - {line: [[32, 32], [22, 52], [30, 74], [50, 83], [70, 74], [78, 52], [68, 32]], width: 12}
  - {line: [[50, 16], [50, 48]], width: 12}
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
medal:
  - {fill: [[24, 6], [44, 6], [56, 44], [42, 48]], color: "#f0604a"}
  - {fill: [[76, 6], [56, 6], [44, 44], [58, 48]], color: "#5f7bff"}
  - {dot: [50, 64, 30]}
  - {fill: [[50, 47], [55, 59], [67, 59], [58, 67], [61, 79], [50, 72], [39, 79], [42, 67], [33, 59], [45, 59]], width: 2, color: "#ffffff", ink: false}
party:
  - {line: [[22, 36], [34, 50], [27, 72]], width: 26, color: "#55b8ff"}
  - {line: [[76, 36], [66, 50], [73, 72]], width: 26, color: "#ff6b5e"}
  - {line: [[45, 24], [55, 44], [48, 74]], width: 28}
drill-target:
  - {dot: [50, 50, 40], color: "#f0604a"}
  - {dot: [50, 50, 28], color: "#ffffff", ink: false}
  - {box: [50, 50, 22, 22], round: 3, turn: 45}
drill-clock:
  - {box: [50, 12, 22, 10], color: "#f0604a"}
  - {dot: [50, 55, 36]}
  - {line: [[50, 32], [50, 55], [65, 64]], width: 7, color: "#1d2448", ink: false}
drill-light:
  - {box: [50, 50, 46, 86], round: 20, color: "#46539c"}
  - {dot: [50, 29, 13], color: "#1d2448", ink: false}
  - {dot: [50, 68, 17], ink: false}
drill-up:
  - {fill: [[50, 10], [82, 48], [62, 48], [62, 88], [38, 88], [38, 48], [18, 48]], width: 6}
drill-dart:
  - {line: [[10, 40], [34, 40]], width: 6, color: "#ffffff"}
  - {line: [[6, 60], [34, 60]], width: 6, color: "#ffffff"}
  - {dot: [66, 50, 25]}
drill-left:
  - {line: [[72, 84], [68, 58], [42, 36]], width: 17}
  - {fill: [[16, 14], [58, 18], [26, 56]], width: 6}
drill-right:
  - {line: [[28, 84], [32, 58], [58, 36]], width: 17}
  - {fill: [[84, 14], [42, 18], [74, 56]], width: 6}
drill-wind:
  - {line: [[12, 36], [60, 36], [70, 26], [60, 15]], width: 9}
  - {line: [[20, 55], [88, 55]], width: 9}
  - {line: [[12, 74], [48, 74], [56, 82], [48, 90]], width: 9}
drill-ghost:
  - {fill: [[20, 86], [20, 38], [32, 16], [50, 10], [68, 16], [80, 38], [80, 86], [65, 74], [50, 86], [35, 74]], width: 6}
  - {dot: [39, 42, 7], color: "#1d2448", ink: false}
  - {dot: [61, 42, 7], color: "#1d2448", ink: false}
drill-swirl:
  - {line: [[16, 20], [84, 20]], width: 13}
  - {line: [[28, 41], [78, 41]], width: 13}
  - {line: [[32, 62], [62, 62]], width: 13}
  - {line: [[48, 83], [58, 83]], width: 13}
drill-egg:
  - {fill: [[50, 12], [66, 22], [77, 50], [76, 70], [64, 85], [36, 85], [24, 70], [23, 50], [34, 22]], width: 10}
  - {line: [[24, 50], [40, 58], [50, 46], [62, 58], [76, 48]], width: 4, color: "#1d2448", ink: false}
