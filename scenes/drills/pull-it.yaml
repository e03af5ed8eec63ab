name: Pull It
order: 6
icon: drill-left
color: "#ff7d7d"
goal: Steer the ball to left field.
how: "Hold {left} until the bat meets the ball. It turns the hit 15 degrees, toward a nearer wall. Swing on time, or it goes foul."
park: sandlot-field
scores:
  - {label: Home run to left, points: 3, when: {holding: left, toward: [-45, -10], results: [home_run]}}
  - {label: Hit to left, when: {holding: left, toward: [-45, -10]}}
medals: {bronze: 8, silver: 14, gold: 20}
