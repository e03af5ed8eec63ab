name: Change of Pace
order: 8
icon: drill-wind
color: "#8fe0ff"
goal: Time the balls that lie about their speed.
how: "They rush and drag on the way in, and the ring closes too soon or too late. Read the chip at the top, and allow for it."
park: windy-city-yard
throws:
  - {ball: sticky, tip: "STICKY starts fast, then drags. Wait for it."}
  - {ball: tailwind, tip: "TAILWIND leaps at the end. Swing sooner than it looks."}
  - {ball: headwind, tip: "HEADWIND slows near the plate. Hold back."}
  - {ball: super-fast, tip: "SUPER FAST is just that. Be ready early."}
  - {ball: ice, tip: "ICE hangs still half way. Keep counting while it does."}
scores:
  - {label: Green, points: 5, when: {green: true}}
  - {label: Home run, points: 3, when: {results: [home_run]}}
  - {label: Clean hit, when: {zones: [perfect, nice]}}
medals: {bronze: 10, silver: 15, gold: 18}
