# The shop between a run's rounds. docs/modes.md says what an item may hold.
shelf: 4

items:
  # The four stats.
  protein-shake:
    name: Protein Shake
    blurb: +2% Power, so every hit comes off harder.
    price: 22
    most: 3
    color: "#ff7a59"
    stats: {power: 0.02}
  fat-bat:
    name: Fat Bat
    blurb: +12% Contact, for a wider sweet spot and a longer reach.
    price: 22
    most: 3
    color: "#e0a45e"
    stats: {contact: 0.12}
  quick-hands:
    name: Quick Hands
    blurb: +25% Timing, for a longer reach, and poor timing costs half the power.
    price: 14
    most: 2
    color: "#5ec8f2"
    stats: {timing_window: 0.0275}
    on_contact: {forgives: 50%}
  uppercut:
    name: Uppercut
    blurb: +3 degrees of Launch, so liners become fly balls.
    price: 9
    most: 2
    color: "#b28cff"
    stats: {launch_bonus: 3}

  # Where you hit it.
  called-shot:
    name: Called Shot
    blurb: One field is lit, and a home run there counts twice and pays 1 coin more.
    price: 30
    color: "#ffd23f"
    sectors: [[-45, -15], [-10, 10], [15, 45]]
    triggers: [{when: {results: [home_run], lit: true}, home_runs: 1, coins: 1}]
  oppo-taco:
    name: Oppo Taco
    blurb: A home run to right field pays 3 coins more.
    price: 14
    color: "#7bd389"
    sectors: [[10, 45]]
    triggers: [{when: {results: [home_run], lit: true}, coins: 3}]
  bullseye:
    name: Bullseye
    blurb: A bullseye stands in the seats, and landing on it pays 10 coins and a second home run.
    price: 19
    color: "#ff5470"
    spots:
      - {angle: -22, past_wall: 15, radius: 14}
      - {angle: 0, past_wall: 15, radius: 14}
      - {angle: 22, past_wall: 15, radius: 14}
    triggers: [{when: {results: [home_run], lit: true}, coins: 10, home_runs: 1}]
  dead-pull:
    name: Dead Pull
    blurb: Hits toward left field come off 6% harder.
    price: 19
    color: "#f78c6b"
    on_contact: {toward: [-45, -10], speed: 1.06}
  pole-magnets:
    name: Pole Magnets
    blurb: A hit down either line is pulled on toward the pole.
    price: 12
    color: "#ef476f"
    in_flight: {wide_of: 28, onward: 2, inward: 1}

  # How you hit it.
  sand-wedge:
    name: Sand Wedge
    blurb: Holding LIFT costs no power.
    price: 24
    color: "#f4d58d"
    on_contact: {holding: lift, speed: 1.064}
  skipping-stone:
    name: Skipping Stone
    blurb: Holding DRIVE launches GOOD or better contact at 18 degrees or more.
    price: 24
    color: "#8ecae6"
    on_contact: {holding: drive, zones: [perfect, nice], launch: [18, 90]}
  kite-string:
    name: Kite String
    blurb: Above 80 feet, a breeze carries your fly balls out.
    price: 24
    color: "#90e0ef"
    in_flight: {heights: [80 ft, 1000], onward: 0.8}
  corked-handle:
    name: Corked Handle
    blurb: Contact off the sweet spot is never a grounder or a pop-up.
    price: 19
    color: "#c89f6d"
    on_contact: {zones: [nice, sour], launch: [20, 34]}
  pine-tar:
    name: Pine Tar
    blurb: GOOD and GREAT contact comes off 3% harder.
    price: 27
    color: "#a47148"
    on_contact: {zones: [nice], speed: 1.03}

  # What it counts for.
  green-thumb:
    name: Green Thumb
    blurb: A GREEN that stays in the park counts as a home run, and pays 1 coin.
    price: 8
    color: "#3ddc84"
    triggers: [{when: {results: [safe]}, home_runs: 1, coins: 1}]
  hat-trick:
    name: Hat Trick
    blurb: Every third home run in a row counts twice, and pays 1 coin more.
    price: 14
    color: "#ff9f1c"
    triggers: [{when: {results: [home_run], every: 3}, home_runs: 1, coins: 1}]
  rally-cap:
    name: Rally Cap
    blurb: On your last two outs, a home run counts twice and pays 1 coin more.
    price: 24
    color: "#4d96ff"
    triggers: [{when: {results: [home_run], outs_left: [0, 2]}, home_runs: 1, coins: 1}]
  warning-track:
    name: Warning Track
    blurb: An out that comes within 10 feet of the wall is only a strike, and pays 1 coin.
    price: 24
    color: "#d9825b"
    triggers: [{when: {results: [out], short_by: 10 ft}, cost: strike, coins: 1}]
  second-helping:
    name: Second Helping
    blurb: 1 more out in every round.
    price: 14
    most: 2
    color: "#ff8fab"
    outs: 1
  ball-collector:
    name: Ball Collector
    blurb: A home run off a special ball pays 4 coins more.
    price: 8
    color: "#c77dff"
    triggers: [{when: {results: [home_run], special_ball: true}, coins: 4}]
