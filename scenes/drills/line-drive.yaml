name: Line Drive
order: 5
icon: drill-dart
color: "#ff9a2e"
goal: Hold DRIVE, and hit it low and far.
how: "Hold {drive} until the bat meets the ball. A driven ball comes off harder and flatter, which pays into a wind, over a low wall."
park: frozen-pond
scores:
  - {label: Driven home run, points: 3, when: {holding: drive, results: [home_run]}}
  - {label: Liner past 200 ft, when: {holding: drive, launch: [-90, 27], feet: [200, 1000]}}
medals: {bronze: 10, silver: 18, gold: 23}
