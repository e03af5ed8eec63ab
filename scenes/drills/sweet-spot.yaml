name: Sweet Spot
order: 1
icon: drill-target
color: "#ffd447"
goal: Meet the ball with the middle of the bat.
how: "Follow the ring with {aim}, and keep the gold diamond in its middle. Left and right matter most."
scores:
  - {label: Perfect zone, points: 3, when: {zones: [perfect]}}
  - {label: Nice zone, when: {zones: [nice]}}
medals: {bronze: 14, silver: 21, gold: 26}
