name: Lift Off
order: 4
icon: drill-up
color: "#6fd0ff"
goal: Hold LIFT, and send it high.
how: "Hold {lift} until the bat meets the ball, and aim a touch under it. Lift costs a little power, and clears a near or tall wall."
park: quarry
scores:
  - {label: Lifted home run, points: 3, when: {holding: lift, results: [home_run]}}
  - {label: Lifted over 25°, when: {holding: lift, launch: [25, 90]}}
medals: {bronze: 15, silver: 21, gold: 24}
