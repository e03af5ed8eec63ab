name: Twisters
order: 10
icon: drill-swirl
color: "#7dffd6"
goal: Hit the balls that take the long way round.
how: "They fool the ring at first, and it only comes right as they do. Keep following it all the way in."
park: moon-stadium
throws:
  - {ball: wiffle, tip: "A WIFFLE drifts aside, then swerves back. Come back with it."}
  - {ball: anti-gravity, tip: "ANTI-GRAVITY sags, then rises. Rise with it."}
  - {ball: fire, tip: "FIRE corkscrews. Aim at the middle of its spiral."}
  - {ball: bouncer, tip: "A BOUNCER comes up off the dirt. Meet it on the rise."}
scores:
  - {label: Green, points: 5, when: {green: true}}
  - {label: Home run, points: 3, when: {results: [home_run]}}
  - {label: Clean hit, when: {zones: [perfect, nice]}}
medals: {bronze: 10, silver: 20, gold: 26}
