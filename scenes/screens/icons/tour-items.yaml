# A picture for each of the Tour's items, by its id. Those that Classic sells too are in items.yaml.

# Aim
slingshot:
  - {line: [[24, 18], [50, 40], [76, 18]], width: 5, color: "#f0604a"}
  - {line: [[50, 88], [50, 60], [28, 44], [22, 16]], width: 12}
  - {line: [[50, 60], [72, 44], [78, 16]], width: 12}
  - {line: [[50, 60], [50, 80]], width: 12, ink: false}
  - {dot: [50, 34, 9], color: "#ffffff"}
trophy-shelf:
  - {box: [50, 82, 88, 12], round: 3, color: "#8a5a3a"}
  - {fill: [[12, 26], [44, 26], [38, 52], [31, 56], [31, 68], [38, 72], [18, 72], [25, 68], [25, 56], [18, 52]]}
  - {fill: [[56, 14], [90, 14], [84, 44], [76, 50], [76, 68], [84, 72], [62, 72], [70, 68], [70, 50], [62, 44]], color: "#dfe5ee"}
boomerang:
  - {line: [[16, 74], [30, 40], [46, 22], [64, 34], [86, 62]], width: 18}
  - {line: [[15, 55], [30, 62]], width: 6, color: "#ffffff", ink: false}
  - {line: [[69, 54], [82, 44]], width: 6, color: "#ffffff", ink: false}

# Coins
piggy-bank:
  - {dot: [48, 18, 11], color: "#ffd447"}
  - {line: [[32, 70], [32, 84]], width: 12}
  - {line: [[60, 70], [60, 84]], width: 12}
  - {fill: [[60, 36], [72, 22], [76, 42]]}
  - {box: [46, 56, 68, 48], round: 24}
  - {box: [84, 58, 16, 20]}
  - {dot: [66, 50, 4], color: "#1d2448", ink: false}
  - {line: [[36, 41], [52, 41]], width: 4, color: "#1d2448", ink: false}
money-tree:
  - {line: [[50, 56], [50, 88]], width: 14, color: "#8a5a3a"}
  - {dot: [28, 48, 20]}
  - {dot: [72, 48, 20]}
  - {dot: [50, 32, 25]}
  - {dot: [50, 48, 18], ink: false}
  - {dot: [27, 50, 8], color: "#ffd447", ink: false}
  - {dot: [50, 26, 8], color: "#ffd447", ink: false}
  - {dot: [71, 48, 8], color: "#ffd447", ink: false}
heavy-purse:
  - {fill: [[34, 12], [50, 18], [66, 12], [58, 34], [42, 34]]}
  - {fill: [[42, 34], [58, 34], [80, 58], [82, 78], [70, 88], [30, 88], [18, 78], [20, 58]], width: 8}
  - {line: [[38, 33], [62, 33]], width: 7, color: "#f0604a"}
  - {dot: [50, 64, 13], color: "#ffd447"}
loyalty-card:
  - {box: [50, 50, 86, 58], round: 9}
  - {box: [50, 34, 86, 12], round: 0, color: "#ffffff", ink: false}
  - {dot: [22, 60, 7], color: "#f0604a", ink: false}
  - {dot: [41, 60, 7], color: "#f0604a", ink: false}
  - {dot: [60, 60, 7], color: "#f0604a", ink: false}
  - {ring: [79, 60, 6], width: 3, color: "#1d2448", ink: false}
gold-tooth:
  - {fill: [[22, 22], [36, 14], [50, 20], [64, 14], [78, 22], [80, 44], [72, 62], [68, 86], [60, 86], [54, 62], [46, 62], [40, 86], [32, 86], [28, 62], [20, 44]], width: 8}
  - {line: [[32, 42], [31, 30], [38, 25]], width: 6, color: "#ffffff", ink: false}
pawn-ticket:
  - {line: [[26, 28], [14, 18], [10, 8]], width: 4, color: "#f0604a"}
  - {fill: [[24, 24], [50, 22], [90, 62], [62, 90], [22, 50]], width: 6}
  - {dot: [34, 34, 5], color: "#1d2448", ink: false}
  - {dot: [62, 50, 8], color: "#ff9a2e", ink: false}
  - {dot: [50, 62, 8], color: "#ff9a2e", ink: false}
  - {dot: [66, 66, 8], color: "#ff9a2e", ink: false}
golden-bat:
  - {line: [[18, 84], [48, 54]], width: 9}
  - {line: [[52, 50], [80, 22]], width: 21}
  - {dot: [16, 86, 7]}
  - {line: [[58, 38], [76, 20]], width: 4, color: "#ffffff", ink: false}
  - {fill: [[24, 10], [28, 22], [40, 26], [28, 30], [24, 42], [20, 30], [8, 26], [20, 22]], width: 1, color: "#ffffff"}
  - {fill: [[78, 60], [81, 71], [92, 74], [81, 77], [78, 88], [75, 77], [64, 74], [75, 71]], width: 1, color: "#ffffff"}

# Drive
clothesline:
  - {line: [[8, 20], [50, 26], [92, 20]], width: 4, color: "#c89f6d"}
  - {fill: [[34, 28], [66, 28], [86, 44], [76, 56], [68, 50], [68, 84], [32, 84], [32, 50], [24, 56], [14, 44]]}
  - {line: [[35, 62], [65, 62]], width: 8, color: "#4d96ff", ink: false}
  - {box: [37, 26, 7, 18], round: 2, color: "#f0604a"}
  - {box: [63, 26, 7, 18], round: 2, color: "#f0604a"}
radar-gun:
  - {box: [34, 68, 18, 42], turn: 14, color: "#7d89a8"}
  - {box: [40, 36, 58, 32], round: 9}
  - {fill: [[66, 26], [88, 16], [88, 56], [66, 46]], color: "#dfe5ee"}
  - {box: [34, 36, 28, 16], round: 3, color: "#1d2448", ink: false}
  - {line: [[26, 36], [42, 36]], width: 5, color: "#5fd068", ink: false}
steamroller:
  - {box: [32, 30, 32, 34], round: 4}
  - {box: [32, 30, 18, 16], round: 2, color: "#bfeaff", ink: false}
  - {line: [[62, 44], [62, 26]], width: 7, color: "#7d89a8"}
  - {box: [44, 54, 66, 22]}
  - {dot: [26, 72, 15], color: "#7d89a8"}
  - {dot: [73, 68, 20], color: "#dfe5ee"}
  - {dot: [73, 68, 6], color: "#1d2448", ink: false}
  - {dot: [26, 72, 5], color: "#1d2448", ink: false}
frozen-rope:
  - {fill: [[18, 40], [34, 40], [26, 72]], width: 2, color: "#ffffff"}
  - {fill: [[42, 38], [58, 38], [50, 88]], width: 2, color: "#ffffff"}
  - {fill: [[66, 34], [82, 34], [74, 66]], width: 2, color: "#ffffff"}
  - {line: [[12, 38], [50, 34], [88, 26]], width: 17}
  - {line: [[24, 30], [30, 43]], width: 3, color: "#1d2448", ink: false}
  - {line: [[46, 28], [52, 41]], width: 3, color: "#1d2448", ink: false}
  - {line: [[68, 24], [74, 36]], width: 3, color: "#1d2448", ink: false}
wrecking-ball:
  - {line: [[14, 12], [44, 44]], width: 5, color: "#7d89a8"}
  - {ring: [18, 16, 6], width: 4, color: "#dfe5ee"}
  - {ring: [32, 31, 6], width: 4, color: "#dfe5ee"}
  - {dot: [60, 61, 29]}
  - {line: [[42, 58], [46, 48], [56, 43]], width: 6, color: "#ffffff", ink: false}
railgun:
  - {box: [24, 70, 16, 30], turn: 12, color: "#7d89a8"}
  - {line: [[36, 32], [88, 32]], width: 9, color: "#dfe5ee"}
  - {line: [[36, 56], [88, 56]], width: 9, color: "#dfe5ee"}
  - {box: [28, 44, 38, 38], round: 9}
  - {line: [[50, 44], [60, 38], [68, 50], [78, 39], [92, 46]], width: 5, color: "#ffd447", ink: false}
  - {dot: [28, 44, 8], color: "#bfeaff", ink: false}

# Any build
jumping-bean:
  - {line: [[32, 92], [64, 86], [34, 78], [62, 72], [46, 64]], width: 5, color: "#dfe5ee"}
  - {box: [50, 35, 70, 44], round: 22, turn: -18}
  - {dot: [42, 32, 4.5], color: "#1d2448", ink: false}
  - {dot: [60, 26, 4.5], color: "#1d2448", ink: false}
  - {line: [[46, 43], [55, 45], [62, 38]], color: "#1d2448", ink: false}
tape-measure:
  - {box: [66, 74, 50, 14], round: 1, color: "#ffffff"}
  - {line: [[91, 68], [91, 84]], width: 5, color: "#7d89a8"}
  - {box: [38, 52, 58, 60], round: 20}
  - {dot: [38, 50, 15], color: "#1d2448", ink: false}
  - {dot: [38, 50, 6], color: "#dfe5ee", ink: false}
  - {line: [[74, 68], [74, 75]], width: 3, color: "#1d2448", ink: false}
  - {line: [[83, 68], [83, 75]], width: 3, color: "#1d2448", ink: false}
ice-lolly:
  - {line: [[50, 66], [50, 90]], width: 11, color: "#c89f6d"}
  - {box: [50, 40, 46, 64], round: 20}
  - {box: [50, 61, 46, 22], round: 6, color: "#ff8fab", ink: false}
  - {line: [[39, 20], [39, 40]], width: 6, color: "#ffffff", ink: false}
caboose:
  - {box: [50, 24, 28, 20], round: 3}
  - {box: [50, 52, 72, 38], round: 4}
  - {line: [[10, 33], [90, 33]], width: 7, color: "#7d89a8"}
  - {box: [34, 50, 16, 15], round: 2, color: "#ffd447", ink: false}
  - {box: [66, 50, 16, 15], round: 2, color: "#ffd447", ink: false}
  - {dot: [30, 77, 11], color: "#dfe5ee"}
  - {dot: [70, 77, 11], color: "#dfe5ee"}
slot-machine:
  - {line: [[78, 62], [88, 58], [88, 28]], width: 5, color: "#dfe5ee"}
  - {dot: [88, 22, 8], color: "#f0604a"}
  - {box: [42, 52, 68, 74], round: 12}
  - {box: [42, 44, 58, 28], round: 4, color: "#ffffff", ink: false}
  - {dot: [24, 44, 7], color: "#f0604a", ink: false}
  - {dot: [42, 44, 7], color: "#f0604a", ink: false}
  - {dot: [60, 44, 7], color: "#f0604a", ink: false}
  - {line: [[28, 74], [56, 74]], width: 7, color: "#1d2448", ink: false}
early-bird:
  - {line: [[86, 44], [80, 56], [90, 66], [82, 78]], width: 6, color: "#ff8fab"}
  - {line: [[44, 70], [44, 88]], width: 4, color: "#ff9a2e"}
  - {fill: [[8, 40], [30, 48], [22, 64]]}
  - {dot: [42, 54, 23]}
  - {fill: [[72, 28], [92, 38], [72, 44]], color: "#ffd447"}
  - {dot: [60, 34, 17]}
  - {dot: [52, 44, 12], ink: false}
  - {dot: [64, 31, 4], color: "#1d2448", ink: false}
  - {line: [[30, 54], [40, 62], [50, 56]], width: 5, color: "#ffffff", ink: false}
three-bean-salad:
  - {line: [[20, 32], [30, 44]], width: 19, color: "#f0604a"}
  - {line: [[50, 22], [50, 42]], width: 19, color: "#fff3d6"}
  - {line: [[80, 32], [70, 44]], width: 19}
  - {fill: [[10, 54], [90, 54], [80, 74], [64, 86], [36, 86], [20, 74]], width: 6, color: "#ffffff"}
  - {line: [[22, 66], [78, 66]], width: 5, color: "#4d96ff", ink: false}
empty-locker:
  - {box: [38, 50, 46, 82], round: 4}
  - {box: [38, 50, 32, 68], round: 2, color: "#1d2448", ink: false}
  - {line: [[24, 32], [52, 32]], width: 3, ink: false}
  - {fill: [[62, 12], [86, 20], [86, 82], [62, 90]], color: "#4d96ff"}
  - {line: [[70, 30], [79, 32]], width: 3, color: "#1d2448", ink: false}
  - {line: [[70, 39], [79, 41]], width: 3, color: "#1d2448", ink: false}
  - {dot: [79, 58, 3], color: "#ffffff", ink: false}
family-photo:
  - {box: [50, 50, 84, 72], round: 5}
  - {box: [50, 50, 68, 56], round: 2, color: "#bfeaff", ink: false}
  - {line: [[30, 42], [30, 68]], width: 19, color: "#2f9a4a", ink: false}
  - {line: [[70, 46], [70, 68]], width: 19, color: "#f0604a", ink: false}
  - {line: [[50, 60], [50, 70]], width: 15, color: "#ff9a2e", ink: false}
  - {dot: [30, 43, 3], color: "#1d2448", ink: false}
  - {dot: [70, 47, 3], color: "#1d2448", ink: false}
  - {dot: [50, 60, 2.5], color: "#1d2448", ink: false}
mirror:
  - {line: [[50, 66], [50, 90]], width: 11, color: "#b28cff"}
  - {box: [50, 38, 54, 64], round: 27, color: "#b28cff"}
  - {box: [50, 38, 40, 50], round: 20, ink: false}
  - {line: [[39, 38], [52, 23]], width: 5, color: "#ffffff", ink: false}
  - {line: [[46, 48], [60, 32]], width: 4, color: "#ffffff", ink: false}
parrot:
  - {fill: [[30, 62], [14, 92], [44, 78]], color: "#4d96ff"}
  - {line: [[46, 40], [40, 62]], width: 34}
  - {fill: [[62, 18], [82, 24], [86, 44], [76, 38], [62, 42]], color: "#ffd447"}
  - {dot: [50, 28, 19], color: "#f0604a"}
  - {dot: [55, 26, 8], color: "#ffffff", ink: false}
  - {dot: [56, 26, 4], color: "#1d2448", ink: false}
  - {line: [[38, 54], [32, 68]], width: 11, color: "#ffd447", ink: false}

# GREEN
tuning-fork:
  - {line: [[50, 58], [50, 88]], width: 10}
  - {line: [[37, 12], [37, 48], [44, 57], [56, 57], [63, 48], [63, 12]], width: 9}
  - {line: [[20, 16], [15, 28], [20, 40]], width: 4, color: "#ffd447"}
  - {line: [[80, 16], [85, 28], [80, 40]], width: 4, color: "#ffd447"}
compass:
  - {dot: [50, 52, 40]}
  - {dot: [50, 52, 31], color: "#ffffff", ink: false}
  - {fill: [[50, 22], [60, 52], [40, 52]], width: 1, color: "#f0604a", ink: false}
  - {fill: [[50, 82], [60, 52], [40, 52]], width: 1, color: "#7d89a8", ink: false}
  - {dot: [50, 52, 4], color: "#1d2448", ink: false}
greenhouse:
  - {fill: [[14, 86], [14, 42], [50, 12], [86, 42], [86, 86]]}
  - {line: [[16, 42], [84, 42]], width: 3, color: "#ffffff", ink: false}
  - {line: [[50, 14], [50, 42]], width: 3, color: "#ffffff", ink: false}
  - {line: [[50, 84], [50, 62]], width: 5, color: "#2f9a4a", ink: false}
  - {box: [39, 60, 22, 12], round: 6, turn: 30, color: "#2f9a4a", ink: false}
  - {box: [61, 57, 22, 12], round: 6, turn: -30, color: "#2f9a4a", ink: false}
glass-bat:
  - {line: [[16, 86], [46, 56]], width: 9}
  - {line: [[52, 50], [78, 24]], width: 25}
  - {dot: [15, 87, 7]}
  - {line: [[55, 29], [62, 41], [70, 37], [73, 47]], width: 3, color: "#1d2448", ink: false}
  - {line: [[47, 48], [52, 42]], width: 4, color: "#ffffff", ink: false}
  - {line: [[70, 22], [76, 16]], width: 4, color: "#ffffff", ink: false}
emerald:
  - {fill: [[28, 18], [72, 18], [90, 42], [50, 88], [10, 42]]}
  - {fill: [[38, 20], [62, 20], [68, 42], [32, 42]], width: 1, color: "#bfeaff", ink: false}
  - {fill: [[32, 42], [68, 42], [50, 84]], width: 1, color: "#5fd068", ink: false}
  - {line: [[12, 42], [88, 42]], width: 2, color: "#ffffff", ink: false}

# Lift
beanstalk:
  - {dot: [36, 22, 12], color: "#ffffff"}
  - {dot: [66, 22, 12], color: "#ffffff"}
  - {dot: [51, 17, 13], color: "#ffffff"}
  - {line: [[48, 92], [56, 72], [44, 52], [52, 30]], width: 10}
  - {box: [74, 62, 30, 16], round: 8, turn: -28}
  - {box: [25, 46, 30, 16], round: 8, turn: 28}
  - {box: [30, 78, 26, 14], round: 7, turn: 22}
weather-balloon:
  - {line: [[38, 58], [46, 80]], width: 3, color: "#ffffff"}
  - {line: [[62, 58], [54, 80]], width: 3, color: "#ffffff"}
  - {dot: [50, 36, 29]}
  - {box: [50, 36, 20, 56], round: 10, color: "#ffffff", ink: false}
  - {box: [50, 84, 20, 14], round: 3, color: "#c89f6d"}
moonshot:
  - {line: [[10, 90], [22, 68], [34, 58]], width: 6, color: "#ff9a2e"}
  - {dot: [60, 40, 32]}
  - {dot: [68, 26, 7], color: "#7d89a8", ink: false}
  - {dot: [74, 50, 5], color: "#7d89a8", ink: false}
  - {dot: [50, 30, 4], color: "#7d89a8", ink: false}
  - {dot: [36, 58, 11], color: "#f0604a"}

# Opposite field
late-bloomer:
  - {line: [[50, 56], [50, 92]], width: 7, color: "#5fd068"}
  - {box: [66, 78, 24, 12], round: 6, turn: -30, color: "#5fd068"}
  - {dot: [50, 20, 13]}
  - {dot: [70, 34, 13]}
  - {dot: [62, 56, 13]}
  - {dot: [38, 56, 13]}
  - {dot: [30, 34, 13]}
  - {dot: [50, 40, 11], color: "#ffd447"}
hot-sauce:
  - {fill: [[44, 22], [56, 22], [58, 38], [70, 52], [70, 88], [30, 88], [30, 52], [42, 38]]}
  - {box: [50, 15, 18, 16], round: 3, color: "#5fd068"}
  - {box: [50, 68, 42, 24], round: 1, color: "#ffffff", ink: false}
  - {line: [[40, 64], [48, 72], [60, 68]], width: 7, ink: false}
inside-out:
  - {line: [[46, 60], [34, 52], [38, 38], [54, 36], [64, 50], [58, 70], [38, 78], [18, 64], [16, 38], [34, 18], [62, 16]], width: 9}
  - {fill: [[64, 6], [90, 26], [58, 34]]}
slow-cooker:
  - {line: [[10, 56], [90, 56]], width: 9, color: "#7d89a8"}
  - {box: [50, 66, 66, 42], round: 12}
  - {fill: [[18, 44], [30, 32], [70, 32], [82, 44]], color: "#dfe5ee"}
  - {dot: [50, 26, 6], color: "#7d89a8"}
  - {dot: [50, 68, 9], color: "#ffffff", ink: false}
  - {line: [[50, 68], [54, 62]], width: 3, color: "#1d2448", ink: false}
  - {line: [[26, 20], [30, 14], [26, 8]], width: 4, color: "#ffffff"}
  - {line: [[74, 20], [78, 14], [74, 8]], width: 4, color: "#ffffff"}
sunrise:
  - {line: [[50, 10], [50, 20]], width: 6, color: "#ff9a2e"}
  - {line: [[20, 22], [27, 29]], width: 6, color: "#ff9a2e"}
  - {line: [[80, 22], [73, 29]], width: 6, color: "#ff9a2e"}
  - {line: [[7, 50], [15, 52]], width: 6, color: "#ff9a2e"}
  - {line: [[93, 50], [85, 52]], width: 6, color: "#ff9a2e"}
  - {dot: [50, 58, 26]}
  - {box: [50, 76, 86, 24], round: 10, color: "#2f9a4a"}

# Patience
eagle-eye:
  - {fill: [[8, 54], [28, 32], [54, 28], [76, 38], [92, 54], [72, 72], [50, 77], [28, 72]], color: "#ffffff"}
  - {dot: [50, 53, 21], ink: false}
  - {dot: [50, 53, 11], color: "#1d2448", ink: false}
  - {dot: [56, 47, 4], color: "#ffffff", ink: false}
  - {line: [[12, 24], [50, 24], [88, 36]], width: 10, color: "#8a5a3a"}
tea-break:
  - {ring: [76, 56, 12], width: 7}
  - {fill: [[16, 40], [70, 40], [66, 68], [56, 80], [30, 80], [20, 68]], width: 6}
  - {line: [[10, 86], [78, 86]], width: 7, color: "#ffffff"}
  - {line: [[20, 42], [66, 42]], width: 5, color: "#8a5a3a", ink: false}
  - {line: [[32, 28], [37, 20], [32, 10]], width: 4, color: "#ffffff"}
  - {line: [[52, 28], [57, 20], [52, 10]], width: 4, color: "#ffffff"}
free-pass:
  - {fill: [[8, 26], [92, 26], [92, 42], [84, 50], [92, 58], [92, 74], [8, 74], [8, 58], [16, 50], [8, 42]]}
  - {line: [[70, 30], [70, 70]], width: 3, color: "#ff9a2e", ink: false}
  - {line: [[29, 50], [39, 61], [57, 39]], width: 8, color: "#2f9a4a", ink: false}
hard-hat:
  - {fill: [[16, 66], [20, 42], [36, 26], [64, 26], [80, 42], [84, 66]], width: 6}
  - {box: [50, 38, 16, 36], round: 5, color: "#ffd447"}
  - {box: [50, 72, 88, 13]}
full-count:
  - {box: [50, 50, 86, 68], round: 12, color: "#7d89a8"}
  - {box: [50, 50, 76, 58], round: 8, color: "#1d2448", ink: false}
  - {dot: [27, 37, 9], color: "#5fd068", ink: false}
  - {dot: [50, 37, 9], color: "#5fd068", ink: false}
  - {dot: [73, 37, 9], color: "#5fd068", ink: false}
  - {dot: [38, 63, 9], ink: false}
  - {dot: [62, 63, 9], ink: false}
hourglass:
  - {fill: [[28, 16], [72, 16], [70, 32], [54, 50], [70, 68], [72, 84], [28, 84], [30, 68], [46, 50], [30, 32]], color: "#bfeaff"}
  - {fill: [[35, 32], [65, 32], [50, 48]], width: 1, color: "#ff9a2e", ink: false}
  - {fill: [[50, 62], [68, 82], [32, 82]], width: 1, color: "#ff9a2e", ink: false}
  - {box: [50, 13, 60, 10], color: "#8a5a3a"}
  - {box: [50, 87, 60, 10], color: "#8a5a3a"}

# Pull
left-hook:
  - {box: [80, 54, 20, 38], round: 4, color: "#ffffff"}
  - {box: [42, 48, 62, 50], round: 24}
  - {line: [[58, 72], [40, 74]], width: 18}
  - {line: [[24, 40], [34, 33], [46, 33]], width: 5, color: "#ffffff", ink: false}
rubber-pole:
  - {fill: [[56, 16], [90, 24], [68, 42]], color: "#f0604a"}
  - {line: [[36, 88], [34, 64], [40, 38], [56, 14]], width: 11}
  - {box: [36, 88, 44, 10], color: "#5fd068"}
  - {line: [[16, 52], [18, 40], [24, 30]], width: 4, color: "#ffffff"}
  - {line: [[56, 70], [58, 58]], width: 4, color: "#ffffff"}
tow-rope:
  - {ring: [56, 34, 22], width: 10}
  - {ring: [64, 36, 22], width: 10}
  - {line: [[40, 46], [34, 60]], width: 9}
  - {line: [[34, 62], [38, 78], [30, 88], [18, 86], [14, 74]], width: 8, color: "#dfe5ee"}
tug-of-war:
  - {fill: [[38, 36], [62, 36], [50, 70]], color: "#f0604a"}
  - {line: [[10, 26], [30, 34], [50, 36], [70, 34], [90, 26]], width: 11, color: "#c89f6d"}
  - {box: [24, 32, 18, 28], round: 8, turn: 16, color: "#5fd068"}
  - {box: [76, 32, 18, 28], round: 8, turn: -16, color: "#4d96ff"}
  - {line: [[20, 80], [40, 80]], width: 8, color: "#ffd447"}
  - {fill: [[22, 68], [6, 80], [22, 92]], width: 2, color: "#ffd447"}
black-hole:
  - {dot: [50, 50, 33]}
  - {line: [[8, 66], [92, 34]], width: 9, color: "#ff9a2e"}
  - {dot: [50, 48, 22], color: "#1d2448", ink: false}
  - {ring: [50, 48, 22], width: 3, color: "#ffffff", ink: false}
  - {line: [[12, 65], [50, 57], [88, 36]], width: 6, color: "#ffd447", ink: false}

# Scrappy
grudge:
  - {dot: [50, 52, 38]}
  - {line: [[26, 36], [44, 46]], width: 7, color: "#1d2448", ink: false}
  - {line: [[74, 36], [56, 46]], width: 7, color: "#1d2448", ink: false}
  - {dot: [36, 53, 5], color: "#1d2448", ink: false}
  - {dot: [64, 53, 5], color: "#1d2448", ink: false}
  - {line: [[36, 74], [44, 68], [56, 68], [64, 74]], width: 6, color: "#1d2448", ink: false}
duct-tape:
  - {fill: [[44, 64], [92, 64], [86, 70], [92, 76], [86, 82], [44, 82]], color: "#dfe5ee"}
  - {ring: [44, 48, 25], width: 19}
  - {ring: [44, 48, 16], width: 4, color: "#c89f6d", ink: false}
ugly-duckling:
  - {fill: [[10, 48], [30, 58], [70, 54], [74, 72], [60, 86], [28, 86], [14, 72]], width: 6}
  - {fill: [[76, 32], [94, 38], [76, 46]], color: "#ff9a2e"}
  - {line: [[54, 20], [48, 8]], width: 4}
  - {line: [[62, 18], [64, 7]], width: 4}
  - {dot: [60, 36, 19]}
  - {dot: [65, 32, 7], color: "#ffffff", ink: false}
  - {dot: [66, 33, 3], color: "#1d2448", ink: false}
  - {line: [[30, 68], [40, 76], [52, 70]], width: 4, color: "#ff9a2e", ink: false}
compost:
  - {line: [[56, 52], [58, 26], [70, 18], [78, 26]], width: 10, color: "#ff8fab"}
  - {fill: [[8, 84], [20, 60], [40, 46], [62, 48], [82, 62], [92, 84]], width: 6}
  - {line: [[30, 50], [28, 32]], width: 4, color: "#5fd068"}
  - {box: [20, 28, 18, 10], round: 5, turn: 30, color: "#5fd068"}
  - {dot: [36, 70, 5], color: "#c89f6d", ink: false}
  - {dot: [60, 64, 4], color: "#5fd068", ink: false}
  - {dot: [70, 76, 4], color: "#c89f6d", ink: false}
underdog:
  - {box: [50, 48, 56, 62], round: 26}
  - {box: [20, 44, 20, 46], round: 10, turn: 16, color: "#8a5a3a"}
  - {box: [80, 44, 20, 46], round: 10, turn: -16, color: "#8a5a3a"}
  - {line: [[50, 76], [50, 86]], width: 11, color: "#ff8fab"}
  - {box: [50, 65, 34, 24], round: 12, color: "#fff3d6"}
  - {dot: [39, 42, 4.5], color: "#1d2448", ink: false}
  - {dot: [61, 42, 4.5], color: "#1d2448", ink: false}
  - {box: [50, 60, 15, 10], round: 5, color: "#1d2448", ink: false}

# Special balls
hot-potato:
  - {fill: [[22, 56], [20, 26], [36, 38], [48, 8], [60, 34], [78, 18], [80, 54]]}
  - {fill: [[38, 50], [48, 30], [58, 46], [70, 40], [68, 54]], width: 1, color: "#ffd447", ink: false}
  - {box: [50, 68, 76, 42], round: 21, turn: -8, color: "#c89f6d"}
  - {dot: [34, 68, 3], color: "#8a5a3a", ink: false}
  - {dot: [54, 76, 3], color: "#8a5a3a", ink: false}
  - {dot: [66, 62, 3], color: "#8a5a3a", ink: false}
egg-carton:
  - {box: [23, 46, 24, 38], round: 12}
  - {box: [77, 46, 24, 38], round: 12}
  - {box: [50, 42, 26, 42], round: 13, color: "#ffffff"}
  - {fill: [[8, 56], [92, 56], [86, 80], [70, 80], [64, 68], [58, 80], [42, 80], [36, 68], [30, 80], [14, 80]], color: "#7d89a8"}
horseshoe:
  - {line: [[28, 14], [18, 40], [22, 66], [38, 82], [62, 82], [78, 66], [82, 40], [72, 14]], width: 16}
  - {dot: [24, 26, 3], color: "#ffffff", ink: false}
  - {dot: [20, 50, 3], color: "#ffffff", ink: false}
  - {dot: [31, 74, 3], color: "#ffffff", ink: false}
  - {dot: [76, 26, 3], color: "#ffffff", ink: false}
  - {dot: [80, 50, 3], color: "#ffffff", ink: false}
  - {dot: [69, 74, 3], color: "#ffffff", ink: false}
combo-meal:
  - {line: [[72, 30], [76, 10], [88, 8]], width: 5, color: "#ffffff"}
  - {fill: [[56, 30], [90, 30], [85, 86], [61, 86]]}
  - {box: [36, 80, 54, 14], round: 7, color: "#ff9a2e"}
  - {box: [36, 70, 58, 9], round: 4, color: "#8a5a3a"}
  - {line: [[10, 63], [62, 63]], width: 5, color: "#5fd068", ink: false}
  - {fill: [[11, 58], [18, 44], [36, 39], [54, 44], [61, 58]], color: "#ff9a2e"}
stamp-album:
  - {box: [50, 50, 68, 82], round: 7}
  - {box: [22, 50, 12, 82], round: 4, color: "#b28cff", ink: false}
  - {box: [56, 48, 38, 46], round: 1, color: "#ffffff", ink: false}
  - {box: [56, 48, 28, 36], round: 1, color: "#f0604a", ink: false}
  - {dot: [56, 48, 9], color: "#ffd447", ink: false}
juggler:
  - {line: [[22, 52], [30, 28], [50, 18], [70, 28], [78, 52]], width: 3, color: "#ffffff"}
  - {dot: [18, 52, 13], color: "#f0604a"}
  - {dot: [50, 20, 14]}
  - {dot: [82, 52, 13], color: "#4d96ff"}
  - {line: [[30, 76], [40, 86], [60, 86], [70, 76]], width: 11, color: "#fff3d6"}

# Streaks
hot-hand:
  - {fill: [[14, 66], [10, 30], [26, 38], [34, 10], [50, 24], [66, 6], [74, 34], [90, 26], [86, 66], [70, 88], [30, 88]]}
  - {line: [[34, 66], [24, 56]], width: 10, color: "#fff3d6"}
  - {line: [[40, 62], [39, 38]], width: 9, color: "#fff3d6"}
  - {line: [[52, 62], [52, 33]], width: 9, color: "#fff3d6"}
  - {line: [[64, 62], [66, 40]], width: 9, color: "#fff3d6"}
  - {box: [51, 71, 36, 30], round: 13, color: "#fff3d6"}
  - {line: [[40, 62], [40, 54]], width: 8, color: "#fff3d6", ink: false}
  - {line: [[52, 62], [52, 54]], width: 8, color: "#fff3d6", ink: false}
  - {line: [[63, 62], [64, 54]], width: 8, color: "#fff3d6", ink: false}
dominoes:
  - {box: [72, 52, 32, 70], round: 5}
  - {line: [[60, 52], [84, 52]], width: 3, color: "#1d2448", ink: false}
  - {dot: [72, 34, 5], color: "#f0604a", ink: false}
  - {dot: [66, 64, 4], color: "#1d2448", ink: false}
  - {dot: [78, 76, 4], color: "#1d2448", ink: false}
  - {box: [33, 54, 32, 68], round: 5, turn: 20}
  - {line: [[22, 50], [44, 58]], width: 3, color: "#1d2448", ink: false}
  - {dot: [34, 33, 4], color: "#1d2448", ink: false}
  - {dot: [44, 45, 4], color: "#1d2448", ink: false}
  - {dot: [27, 71, 5], color: "#f0604a", ink: false}
house-of-cards:
  - {box: [27, 71, 30, 40], round: 4, turn: 8, color: "#ffffff"}
  - {box: [73, 71, 30, 40], round: 4, turn: -8, color: "#ffffff"}
  - {box: [50, 28, 30, 40], round: 4, color: "#ffffff"}
  - {line: [[14, 50], [86, 50]], width: 5}
  - {fill: [[50, 17], [58, 28], [50, 39], [42, 28]], width: 1, ink: false}
  - {dot: [27, 72, 7], color: "#1d2448", ink: false}
  - {dot: [73, 72, 7], ink: false}
wildfire:
  - {fill: [[50, 6], [68, 32], [78, 22], [88, 56], [80, 78], [62, 90], [38, 90], [20, 78], [12, 56], [24, 30], [34, 42]]}
  - {fill: [[52, 34], [72, 64], [64, 84], [36, 84], [28, 66], [40, 54], [44, 60]], color: "#ff9a2e", ink: false}
  - {fill: [[50, 58], [61, 76], [56, 86], [44, 86], [39, 76]], color: "#ffd447", ink: false}
