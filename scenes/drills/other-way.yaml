name: Other Way
order: 7
icon: drill-right
color: "#c48cff"
goal: Steer the ball to right field.
how: "Hold {right} until the bat meets the ball. The wind here carries to right, so steer into its path."
park: windy-city-yard
scores:
  - {label: Home run to right, points: 3, when: {holding: right, toward: [10, 45], results: [home_run]}}
  - {label: Hit to right, when: {holding: right, toward: [10, 45]}}
medals: {bronze: 5, silver: 13, gold: 18}
