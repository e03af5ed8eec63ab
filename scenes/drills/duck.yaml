name: Duck!
order: 12
icon: coin
color: "#ffd447"
goal: Hit the balls that pay, and duck the ones that bite.
how: "Read the chip at the top as the windup starts. A Beanball comes at your head, so leave {swing} alone."
park: volcano
throws:
  - {ball: money, tip: "$$$ flies as usual, and its home run pays extra."}
  - {ball: beanball, tip: "A BEANBALL! Don't swing."}
  - {ball: combo, tip: "COMBO pays more each time that you hit it."}
  - {ball: money}
  - {ball: combo}
  - {ball: beanball}
scores:
  - {label: Ducked, when: {results: [ball]}}
  - {label: Green, points: 5, when: {green: true}}
  - {label: Home run, points: 3, when: {results: [home_run]}}
medals: {bronze: 8, silver: 16, gold: 24}
