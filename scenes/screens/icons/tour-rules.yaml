# A picture for each boss rule and snack, by its id, and for each prize, by its name.
left-field-only:
  - {fill: [[50, 86], [8, 38], [26, 20], [50, 14], [74, 20], [92, 38]], color: "#7d89a8"}
  - {fill: [[50, 86], [8, 38], [26, 20], [50, 14]], color: "#5fd068"}
  - {line: [[60, 34], [74, 48]], width: 6, color: "#cf2f3c", ink: false}
  - {line: [[74, 34], [60, 48]], width: 6, color: "#cf2f3c", ink: false}
right-field-only:
  - {fill: [[50, 86], [8, 38], [26, 20], [50, 14], [74, 20], [92, 38]], color: "#7d89a8"}
  - {fill: [[50, 86], [92, 38], [74, 20], [50, 14]], color: "#5fd068"}
  - {line: [[40, 34], [26, 48]], width: 6, color: "#cf2f3c", ink: false}
  - {line: [[26, 34], [40, 48]], width: 6, color: "#cf2f3c", ink: false}
no-repeats:
  - {dot: [50, 50, 38], color: "#ffffff"}
  - {dot: [34, 50, 11], color: "#4d96ff", ink: false}
  - {dot: [66, 50, 11], color: "#4d96ff", ink: false}
  - {ring: [50, 50, 37], width: 9, ink: false}
  - {line: [[25, 25], [75, 75]], width: 9, ink: false}
rising-wall:
  - {box: [50, 68, 84, 40], round: 3}
  - {line: [[10, 68], [90, 68]], width: 3, color: "#1d2448", ink: false}
  - {line: [[36, 50], [36, 68]], width: 3, color: "#1d2448", ink: false}
  - {line: [[64, 50], [64, 68]], width: 3, color: "#1d2448", ink: false}
  - {line: [[50, 68], [50, 86]], width: 3, color: "#1d2448", ink: false}
  - {fill: [[50, 8], [70, 28], [57, 28], [57, 40], [43, 40], [43, 28], [30, 28]], color: "#ffd447"}
sticky-glove:
  - {line: [[26, 66], [14, 46]], width: 16, color: "#c89f6d"}
  - {line: [[36, 50], [34, 20]], width: 15, color: "#c89f6d"}
  - {line: [[53, 50], [54, 15]], width: 15, color: "#c89f6d"}
  - {line: [[70, 52], [75, 24]], width: 15, color: "#c89f6d"}
  - {box: [52, 64, 54, 48], round: 20, color: "#c89f6d"}
  - {dot: [52, 58, 14], color: "#ffffff"}
  - {line: [[46, 50], [47, 66]], width: 3, ink: false}
  - {line: [[58, 50], [57, 66]], width: 3, ink: false}
low-ceiling:
  - {box: [50, 18, 86, 18], round: 3}
  - {line: [[12, 84], [46, 62], [70, 56]], width: 6, color: "#ffd447"}
  - {dot: [76, 54, 13], color: "#ffffff"}
  - {line: [[26, 32], [26, 42]], width: 5, color: "#ffffff"}
  - {line: [[50, 32], [50, 42]], width: 5, color: "#ffffff"}
high-bar:
  - {line: [[18, 52], [18, 90]], width: 7, color: "#dfe5ee"}
  - {line: [[82, 52], [82, 90]], width: 7, color: "#dfe5ee"}
  - {line: [[12, 56], [88, 56]], width: 11}
  - {line: [[14, 38], [28, 22], [46, 16]], width: 6, color: "#ffd447"}
  - {dot: [62, 22, 13], color: "#ffffff"}
the-critic:
  - {fill: [[50, 8], [62, 36], [92, 39], [69, 59], [76, 89], [50, 73], [24, 89], [31, 59], [8, 39], [38, 36]], color: "#ffd447"}
  - {dot: [41, 48, 3.5], color: "#1d2448", ink: false}
  - {ring: [59, 47, 8], width: 3, color: "#1d2448", ink: false}
  - {dot: [59, 47, 3], color: "#1d2448", ink: false}
  - {line: [[43, 63], [57, 61]], width: 4, color: "#1d2448", ink: false}
no-ring:
  - {ring: [50, 50, 31], width: 10, color: "#ffffff"}
  - {line: [[18, 18], [82, 82]], width: 11}
  - {line: [[82, 18], [18, 82]], width: 11}
  - {line: [[38, 38], [62, 62]], width: 11, ink: false}
lodestone:
  - {line: [[24, 78], [24, 42], [33, 24], [50, 18], [67, 24], [76, 42], [76, 78]], width: 19}
  - {box: [24, 80, 19, 18], round: 2, color: "#dfe5ee"}
  - {box: [76, 80, 19, 18], round: 2, color: "#dfe5ee"}
  - {dot: [50, 66, 8], color: "#ffd447"}
egg-toss:
  - {fill: [[10, 52], [22, 28], [44, 24], [60, 12], [82, 22], [84, 44], [92, 64], [74, 84], [50, 80], [28, 86]], width: 8, color: "#ffffff"}
  - {dot: [52, 50, 18], color: "#ff9a2e"}
  - {dot: [46, 44, 5], color: "#fff3d6", ink: false}
brushback:
  - {line: [[8, 24], [26, 32]], width: 5}
  - {line: [[8, 42], [24, 42]], width: 5}
  - {line: [[62, 46], [62, 72]], width: 40, color: "#5fd068"}
  - {dot: [54, 54, 4], color: "#1d2448", ink: false}
  - {dot: [72, 54, 4], color: "#1d2448", ink: false}
  - {dot: [63, 70, 6], color: "#1d2448", ink: false}
  - {dot: [40, 30, 14], color: "#ffffff"}
  - {line: [[66, 16], [70, 8]], width: 4, color: "#ffd447"}
  - {line: [[80, 24], [88, 18]], width: 4, color: "#ffd447"}
smoke-and-mirrors:
  - {dot: [28, 62, 19], color: "#7d89a8"}
  - {dot: [72, 62, 19], color: "#7d89a8"}
  - {dot: [50, 46, 26], color: "#7d89a8"}
  - {box: [50, 68, 48, 26], color: "#7d89a8", ink: false}
  - {dot: [26, 62, 10], color: "#b28cff"}
  - {dot: [74, 62, 10], color: "#b28cff"}
  - {dot: [50, 44, 13], color: "#ffffff"}
lullaby:
  - {fill: [[44, 14], [24, 24], [14, 46], [20, 72], [42, 86], [66, 82], [80, 66], [58, 68], [40, 56], [36, 34]], color: "#ffd447"}
  - {line: [[60, 16], [84, 16], [60, 42], [84, 42]], width: 7, color: "#ffffff"}
short-fuse:
  - {line: [[58, 38], [70, 24]], width: 7, color: "#c89f6d"}
  - {dot: [42, 60, 30], color: "#7d89a8"}
  - {line: [[24, 56], [28, 46], [38, 41]], width: 5, color: "#ffffff", ink: false}
  - {fill: [[76, 6], [80, 14], [92, 14], [84, 22], [88, 32], [77, 28], [68, 32], [70, 22], [64, 14], [73, 14]], width: 2, color: "#ff9a2e"}
the-taxman:
  - {dot: [42, 42, 31], color: "#ffd447"}
  - {dot: [42, 42, 21], color: "#ff9a2e", ink: false}
  - {dot: [68, 68, 22]}
  - {line: [[57, 68], [79, 68]], width: 8, color: "#ffffff", ink: false}

# Prizes
fat-purse:
  - {dot: [43, 22, 7]}
  - {dot: [57, 22, 7]}
  - {fill: [[24, 34], [76, 34], [90, 68], [80, 86], [20, 86], [10, 68]], width: 6, color: "#b28cff"}
  - {line: [[24, 34], [76, 34]], width: 8}
  - {dot: [50, 62, 12], ink: false}
parcel:
  - {ring: [38, 20, 9], width: 6, color: "#f0604a"}
  - {ring: [62, 20, 9], width: 6, color: "#f0604a"}
  - {box: [50, 64, 66, 48], round: 3, color: "#4d96ff"}
  - {box: [50, 38, 78, 18], round: 3, color: "#4d96ff"}
  - {box: [50, 58, 14, 60], round: 0, color: "#f0604a", ink: false}
treasure-chest:
  - {box: [50, 66, 80, 40], round: 3, color: "#8a5a3a"}
  - {box: [50, 34, 80, 30], round: 12, color: "#8a5a3a"}
  - {line: [[24, 22], [24, 83]], width: 7, ink: false}
  - {line: [[76, 22], [76, 83]], width: 7, ink: false}
  - {box: [50, 52, 18, 22], round: 4}
  - {dot: [50, 52, 4], color: "#1d2448", ink: false}
second-wind:
  - {line: [[10, 38], [54, 38], [66, 30], [62, 16], [50, 16]], width: 8, color: "#bfeaff"}
  - {line: [[10, 54], [78, 54], [88, 44], [82, 34]], width: 8, color: "#ffffff"}
  - {line: [[20, 70], [56, 70], [64, 78], [58, 88], [48, 86]], width: 8, color: "#bfeaff"}
coupon-book:
  - {box: [50, 50, 84, 60], round: 5, color: "#5fd068"}
  - {ring: [35, 39, 7], width: 5, color: "#ffffff", ink: false}
  - {ring: [65, 61, 7], width: 5, color: "#ffffff", ink: false}
  - {line: [[64, 32], [36, 68]], width: 6, color: "#ffffff", ink: false}
bigger-shelf:
  - {box: [50, 80, 88, 12], round: 3, color: "#8a5a3a"}
  - {box: [22, 59, 22, 26], round: 3, color: "#f0604a"}
  - {box: [49, 55, 22, 34], round: 3, color: "#4d96ff"}
  - {line: [[78, 24], [78, 56]], width: 10, color: "#5fd068"}
  - {line: [[64, 40], [92, 40]], width: 10, color: "#5fd068"}
  - {line: [[78, 30], [78, 50]], width: 10, color: "#5fd068", ink: false}
free-spin:
  - {box: [50, 50, 66, 66], round: 14, turn: 12, color: "#ffffff"}
  - {dot: [36, 31, 7], color: "#1d2448", ink: false}
  - {dot: [50, 50, 7], color: "#f0604a", ink: false}
  - {dot: [64, 69, 7], color: "#1d2448", ink: false}
  - {dot: [69, 36, 7], color: "#1d2448", ink: false}
  - {dot: [31, 64, 7], color: "#1d2448", ink: false}
sponsor:
  - {line: [[34, 60], [40, 84]], width: 11, color: "#7d89a8"}
  - {fill: [[14, 42], [36, 38], [72, 16], [72, 80], [36, 60], [14, 58]], color: "#f0604a"}
  - {box: [74, 48, 12, 70], round: 6}
  - {line: [[88, 34], [94, 30]], width: 4, color: "#ffffff"}
  - {line: [[88, 62], [94, 66]], width: 4, color: "#ffffff"}
home-crowd:
  - {line: [[22, 46], [22, 76]], width: 27, color: "#f0604a"}
  - {line: [[78, 46], [78, 76]], width: 27, color: "#4d96ff"}
  - {line: [[50, 32], [50, 74]], width: 31, color: "#5fd068"}
  - {dot: [44, 34, 3.5], color: "#1d2448", ink: false}
  - {dot: [56, 34, 3.5], color: "#1d2448", ink: false}
  - {dot: [50, 47, 6], color: "#1d2448", ink: false}
  - {dot: [20, 54, 5], color: "#1d2448", ink: false}
  - {dot: [80, 54, 5], color: "#1d2448", ink: false}
demolition:
  - {dot: [44, 58, 30], color: "#3a3f5c"}
  - {line: [[62, 34], [74, 20]], width: 7, color: "#c89f6d"}
  - {dot: [80, 15, 9], color: "#ffd447"}
  - {dot: [34, 48, 7], color: "#aab6e8", ink: false}
buckshot:
  - {line: [[50, 88], [50, 56], [20, 26]], width: 5, color: "#ffffff"}
  - {line: [[50, 20], [50, 56], [80, 26]], width: 5, color: "#ffffff"}
  - {dot: [18, 24, 11]}
  - {dot: [50, 17, 11]}
  - {dot: [82, 24, 11]}
air-traffic:
  - {line: [[20, 34], [80, 34]], width: 6, color: "#7d89a8"}
  - {box: [22, 24, 32, 7], round: 3, color: "#ffffff"}
  - {box: [78, 24, 32, 7], round: 3, color: "#ffffff"}
  - {dot: [50, 56, 24]}
target-practice:
  - {dot: [50, 50, 38], color: "#ffffff"}
  - {ring: [50, 50, 27], width: 9, ink: false}
  - {dot: [50, 50, 10], ink: false}
party-pooper:
  - {fill: [[50, 16], [78, 84], [22, 84]]}
  - {line: [[38, 48], [64, 56]], width: 6, color: "#ffd447", ink: false}
  - {line: [[30, 68], [72, 76]], width: 6, color: "#4d96ff", ink: false}
  - {dot: [50, 15, 8], color: "#ffffff"}
skimmer:
  - {box: [50, 80, 86, 16], round: 8, color: "#4d96ff"}
  - {line: [[10, 44], [26, 68], [42, 46], [56, 68], [70, 44]], width: 5, color: "#ffffff"}
  - {dot: [78, 32, 12]}
playtime:
  - {line: [[24, 70], [20, 88]], width: 6, color: "#7d89a8"}
  - {line: [[76, 70], [80, 88]], width: 6, color: "#7d89a8"}
  - {box: [50, 66, 80, 14], round: 7}
  - {dot: [50, 26, 14], color: "#ffffff"}
trick-shot:
  - {box: [50, 36, 72, 50], round: 5, color: "#ffffff"}
  - {fill: [[32, 54], [68, 54], [60, 86], [40, 86]], color: "#dfe5ee"}
  - {line: [[28, 52], [72, 52]], width: 8}
peanuts:
  - {dot: [36, 64, 22]}
  - {dot: [64, 36, 22]}
  - {line: [[40, 60], [60, 40]], width: 32, ink: false}
  - {line: [[30, 62], [38, 70]], width: 3, color: "#8a5a2b", ink: false}
  - {line: [[62, 28], [72, 38]], width: 3, color: "#8a5a2b", ink: false}
gumball:
  - {box: [50, 78, 44, 24], round: 5, color: "#e8503f"}
  - {dot: [50, 40, 30], color: "#e6f4ff"}
  - {dot: [38, 48, 10], ink: false}
  - {dot: [61, 50, 10], color: "#4d96ff", ink: false}
  - {dot: [51, 30, 10], color: "#ffd447", ink: false}
pretzel:
  - {ring: [33, 42, 19], width: 10}
  - {ring: [67, 42, 19], width: 10}
  - {ring: [50, 64, 19], width: 10}
hot-dog:
  - {box: [50, 50, 76, 42], round: 20, turn: -25, color: "#e8b96f"}
  - {line: [[16, 66], [84, 34]], width: 17}
  - {line: [[26, 62], [36, 52], [48, 55], [58, 42], [72, 42]], width: 4, color: "#ffd447", ink: false}
