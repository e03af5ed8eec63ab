name: Handle with Care
order: 11
icon: drill-egg
color: "#fff1d0"
goal: Hit the balls that only the sweet spot will do for.
how: "Anything but the middle of the bat is wasted on these. Take your time over the aim."
park: farmyard
throws:
  - {ball: egg, tip: "An EGG breaks anywhere but on the sweet spot."}
  - {ball: heavy, tip: "HEAVY drops further, and is dead off the sweet spot."}
  - {ball: magnet, tip: "A MAGNET shies from your bat, twice. Follow it."}
scores:
  - {label: Perfect zone, points: 3, when: {zones: [perfect]}}
  - {label: Nice zone, when: {zones: [nice]}}
medals: {bronze: 10, silver: 17, gold: 20}
