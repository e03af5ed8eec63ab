name: Green Light
order: 3
icon: drill-light
color: "#4dff7c"
goal: Hit GREENs, both sweet and on time.
how: "Settle the diamond on the ring first, then think only of when. A GREEN scores double in a derby, and never costs an out."
throws:
  - {pitch: fastball}
scores:
  - {label: Green, points: 4, when: {green: true}}
  - {label: Perfect zone, when: {zones: [perfect]}}
medals: {bronze: 4, silver: 15, gold: 28}
