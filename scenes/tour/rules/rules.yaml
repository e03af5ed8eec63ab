# The rules that the Tour's bosses play by. docs/tour.md says what a rule may hold.

# Where you hit it.
left-field-only:
  name: Left Field Only
  color: "#5fe08a"
  blurb: Only a hit to the left of centre scores.
  not_in: [midnight-yard]
  goal: 0.45
  sectors: [[-45, 0]]
  triggers: [{unless: {toward: [-90, 0]}, void: true, call: WRONG FIELD!}]
right-field-only:
  name: Right Field Only
  color: "#5fe08a"
  blurb: Only a hit to the right of centre scores.
  not_in: [midnight-yard]
  goal: 0.7
  sectors: [[0, 45]]
  triggers: [{unless: {toward: [0, 90]}, void: true, call: WRONG FIELD!}]
no-repeats:
  name: No Repeats
  blurb: A home run to the same field as the last one scores nothing.
  not_in: [midnight-yard]
  goal: 0.6
  from_park: 3
  triggers: [{when: {than_last: same-field}, void: true, call: SAME FIELD!}]

# How you hit it.
rising-wall:
  name: Rising Wall
  blurb: The wall rises 10 feet with each home run.
  goal: 0.6
  wall_rises: 10 ft
sticky-glove:
  name: Sticky Glove
  blurb: A fielder robs any home run that clears the wall by less than 15 feet.
  not_in: [midnight-yard]
  goal: 0.65
  from_park: 2
  triggers: [{when: {clears_by: 15 ft}, void: true, cost: out, call: ROBBED!}]
low-ceiling:
  name: Low Ceiling
  blurb: A home run launched above 30 degrees scores nothing.
  goal: 0.75
  from_park: 2
  triggers: [{when: {launch: [30, 90]}, void: true, call: TOO HIGH!}]
high-bar:
  name: High Bar
  blurb: A home run launched below 25 degrees scores nothing.
  not_in: [midnight-yard]
  goal: 0.5
  from_park: 2
  triggers: [{when: {launch: [-90, 25]}, void: true, call: TOO LOW!}]
the-critic:
  name: The Critic
  blurb: Only PERFECT contact scores.
  not_in: [midnight-yard]
  goal: 0.85
  triggers: [{unless: {grades: [perfect]}, void: true, call: NOT PERFECT!}]

# What is thrown.
no-ring:
  name: No Ring
  blurb: There is no ring. Watch the ball.
  goal: 0.55
  not_in: [midnight-yard, frozen-pond, volcano]
  from_park: 2
  ring: false
lodestone:
  name: Lodestone
  blurb: Every other pitch is a Magnet, which shies from your aim.
  goal: 0.4
  not_in: [midnight-yard, frozen-pond, volcano]
  from_park: 2
  balls: [{ball: magnet, chance: 1/2}]
egg-toss:
  name: Egg Toss
  blurb: Every other pitch is an Egg. Break it off the sweet spot, and you are out.
  not_in: [midnight-yard]
  goal: 0.7
  balls: [{ball: egg, chance: 1/2}]
  triggers: [{when: {results: [out, foul], balls: [egg], grades: [weak, good, great]}, cost: out}]
brushback:
  name: Brushback
  blurb: One pitch in three is a Beanball. Duck by not swinging.
  goal: 0.75
  balls: [{ball: beanball, chance: 1/3}]
smoke-and-mirrors:
  name: Smoke and Mirrors
  blurb: Pitches are 5% faster, and every other one is a Ghost.
  goal: 0.5
  not_in: [midnight-yard, frozen-pond, volcano]
  from_park: 3
  pitch_speed: 1.05
  balls: [{ball: ghost, chance: 1/2}]

# What you carry.
lullaby:
  name: Lullaby
  blurb: Your first item sleeps.
  goal: 0.6
  from_park: 3
  sleeps: 1
short-fuse:
  name: Short Fuse
  blurb: Five outs fewer, and a lower goal.
  not_in: [midnight-yard]
  goal: 0.45
  from_park: 2
  outs: -5
the-taxman:
  name: The Taxman
  blurb: Every strike, foul and out costs 2 coins.
  triggers: [{when: {results: [out, foul, whiff, strike]}, coins: -2}]
