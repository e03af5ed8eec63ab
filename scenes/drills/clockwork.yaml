name: Clockwork
order: 2
icon: drill-clock
color: "#ffffff"
goal: Swing on time, whatever the pitch's speed.
how: "The ring closes as the ball comes. Press {swing} just before it is smallest. Early goes left, and late goes right."
throws:
  - {pitch: fastball}
  - {pitch: changeup}
  - {pitch: slider}
  - {pitch: curveball}
scores:
  - {label: Within 12 ms, points: 3, when: {late_ms: [-12, 12]}}
  - {label: Within 30 ms, when: {late_ms: [-30, 30]}}
medals: {bronze: 9, silver: 17, gold: 24}
