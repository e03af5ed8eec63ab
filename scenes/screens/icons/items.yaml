# A picture for each shop item, by its id. Shapes with no colour take the item's.
protein-shake:
  - {line: [[54, 30], [60, 10], [72, 8]], width: 6, color: "#ffffff"}
  - {fill: [[28, 34], [72, 34], [65, 88], [35, 88]], width: 6}
  - {box: [50, 32, 56, 12], color: "#ffffff"}
  - {fill: [[54, 46], [41, 64], [50, 64], [46, 80], [60, 60], [51, 60]], width: 1, color: "#ffe57a", ink: false}
fat-bat:
  - {line: [[16, 84], [46, 54]], width: 10}
  - {line: [[52, 48], [74, 26]], width: 32}
  - {dot: [15, 85, 8]}
  - {line: [[50, 32], [68, 50]], width: 6, color: "#e8503f", ink: false}
quick-hands:
  - {box: [50, 14, 22, 12], color: "#ffffff"}
  - {dot: [50, 56, 36]}
  - {dot: [50, 56, 27], color: "#ffffff", ink: false}
  - {line: [[50, 36], [50, 56], [64, 64]], width: 6, color: "#1d2448", ink: false}
uppercut:
  - {line: [[14, 84], [40, 76], [58, 58], [66, 36]], width: 16}
  - {fill: [[46, 36], [72, 10], [88, 44]], width: 6}
called-shot:
  - {line: [[30, 10], [30, 90]], width: 7, color: "#ffffff"}
  - {fill: [[36, 14], [88, 34], [36, 56]], width: 5}
oppo-taco:
  - {dot: [28, 42, 14]}
  - {dot: [72, 42, 14]}
  - {dot: [50, 32, 15], color: "#f0604a"}
  - {fill: [[12, 76], [18, 56], [34, 42], [50, 38], [66, 42], [82, 56], [88, 76]], width: 6, color: "#ffd447"}
bullseye:
  - {dot: [50, 50, 41]}
  - {dot: [50, 50, 30], color: "#ffffff", ink: false}
  - {dot: [50, 50, 20], ink: false}
  - {dot: [50, 50, 9], color: "#ffffff", ink: false}
dead-pull:
  - {line: [[80, 86], [74, 58], [58, 42], [40, 38]], width: 16}
  - {fill: [[42, 16], [10, 38], [42, 60]], width: 6}
pole-magnets:
  - {line: [[26, 26], [26, 58], [34, 75], [50, 81], [66, 75], [74, 58], [74, 26]], width: 20}
  - {box: [26, 22, 20, 20], round: 2, color: "#ffffff"}
  - {box: [74, 22, 20, 20], round: 2, color: "#ffffff"}
sand-wedge:
  - {line: [[78, 10], [52, 70]], width: 7, color: "#dfe5ee"}
  - {fill: [[54, 68], [48, 86], [16, 86], [14, 62]], width: 8}
  - {dot: [78, 78, 9], color: "#ffffff"}
skipping-stone:
  - {line: [[10, 70], [22, 56], [36, 72], [48, 50]], width: 5, color: "#ffffff"}
  - {line: [[10, 86], [90, 86]], width: 8, color: "#3f8fe0"}
  - {box: [68, 32, 46, 26], round: 13, turn: -18}
kite-string:
  - {line: [[40, 64], [32, 78], [22, 78], [14, 92]], width: 4, color: "#ffffff"}
  - {fill: [[72, 8], [82, 44], [40, 66], [36, 20]], width: 4}
  - {fill: [[72, 8], [82, 44], [59, 32]], width: 1, color: "#f0604a", ink: false}
  - {fill: [[40, 66], [36, 20], [59, 32]], width: 1, color: "#f0604a", ink: false}
corked-handle:
  - {fill: [[26, 22], [74, 22], [66, 82], [34, 82]], width: 10}
  - {dot: [42, 38, 5], color: "#8a6238", ink: false}
  - {dot: [60, 52, 4], color: "#8a6238", ink: false}
  - {dot: [46, 68, 4], color: "#8a6238", ink: false}
pine-tar:
  - {box: [50, 58, 60, 60], round: 14}
  - {box: [50, 22, 50, 16], color: "#dfe5ee"}
  - {fill: [[50, 40], [66, 74], [34, 74]], color: "#5fd068", ink: false}
green-thumb:
  - {line: [[44, 50], [52, 16]], width: 20}
  - {box: [58, 64, 50, 44], round: 14}
  - {box: [22, 66, 16, 44], color: "#ffffff"}
hat-trick:
  - {box: [50, 44, 50, 60], color: "#5a4a9a"}
  - {box: [50, 62, 50, 14], round: 0, ink: false}
  - {box: [50, 78, 82, 13], color: "#5a4a9a"}
rally-cap:
  - {fill: [[14, 66], [18, 42], [32, 28], [48, 26], [64, 36], [70, 52], [70, 66]], width: 8}
  - {line: [[56, 68], [88, 68]], width: 12}
  - {dot: [46, 48, 9], color: "#ffffff", ink: false}
warning-track:
  - {fill: [[50, 16], [86, 80], [14, 80]], width: 12, color: "#ffd447"}
  - {line: [[50, 38], [50, 58]], width: 9, color: "#1d2448", ink: false}
  - {dot: [50, 73, 5], color: "#1d2448", ink: false}
second-helping:
  - {dot: [32, 42, 13], color: "#ee8a3c"}
  - {dot: [68, 42, 13], color: "#ee8a3c"}
  - {dot: [50, 34, 14], color: "#ee8a3c"}
  - {fill: [[12, 50], [88, 50], [80, 70], [64, 82], [36, 82], [20, 70]], width: 6}
ball-collector:
  - {dot: [50, 30, 20]}
  - {dot: [29, 66, 20], color: "#5fe08a"}
  - {dot: [71, 66, 20], color: "#ffd447"}
