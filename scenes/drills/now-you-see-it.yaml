name: Now You See It
order: 9
icon: drill-ghost
color: "#d8ccff"
goal: Hit the balls that vanish on the way.
how: "Keep the beat that the ball had as it left the hand. It arrives when it should."
park: midnight-yard
throws:
  - {ball: ghost, tip: "A GHOST fades, but its shadow never does."}
  - {ball: warp, tip: "WARP skips ahead in a blink. Keep your own beat."}
scores:
  - {label: Green, points: 5, when: {green: true}}
  - {label: Home run, points: 3, when: {results: [home_run]}}
  - {label: Clean hit, when: {zones: [perfect, nice]}}
medals: {bronze: 11, silver: 21, gold: 28}
