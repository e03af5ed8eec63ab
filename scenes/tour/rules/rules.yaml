# The rules that the Tour's bosses play by. docs/tour.md says what a rule may hold.

# Where you hit it.
left-field-only:
  name: Left Field Only
  color: "#5fe08a"
  blurb: Only a hit to the left of centre scores.
  not_in: [midnight-yard]
  factor: 2.2
  sectors: [[-45, 0]]
  triggers: [{unless: {toward: [-90, 0]}, void: true, call: WRONG FIELD!}]
right-field-only:
  name: Right Field Only
  color: "#5fe08a"
  blurb: Only a hit to the right of centre scores.
  not_in: [midnight-yard]
  factor: 1.4
  sectors: [[0, 45]]
  triggers: [{unless: {toward: [0, 90]}, void: true, call: WRONG FIELD!}]
no-repeats:
  name: No Repeats
  blurb: A home run to the same field as the last one scores nothing.
  not_in: [midnight-yard]
  factor: 2
  from_park: 3
  triggers: [{when: {than_last: same-field}, void: true, call: SAME FIELD!}]

# How you hit it.
rising-wall:
  name: Rising Wall
  blurb: The wall rises 10 feet with each home run.
  factor: 2
  wall_rises: 10 ft
sticky-glove:
  name: Sticky Glove
  blurb: A fielder tips any home run that clears the wall by less than 15 feet, and it scores half.
  not_in: [midnight-yard]
  factor: 1.5
  from_park: 2
  triggers: [{when: {clears_by: 15 ft}, times: 0.5, call: TIPPED!}]
low-ceiling:
  name: Low Ceiling
  blurb: A home run launched above 30 degrees scores nothing, unless you hold DRIVE.
  factor: 1.3
  from_park: 2
  triggers: [{when: {launch: [30, 90]}, unless: {holding: drive}, void: true, call: TOO HIGH!}]
high-bar:
  name: High Bar
  blurb: A home run launched below 25 degrees scores nothing, unless you hold LIFT.
  not_in: [midnight-yard]
  factor: 2
  from_park: 2
  triggers: [{when: {launch: [-90, 25]}, unless: {holding: lift}, void: true, call: TOO LOW!}]
the-critic:
  name: The Critic
  blurb: Only PERFECT contact scores.
  not_in: [midnight-yard]
  factor: 1.2
  triggers: [{unless: {grades: [perfect]}, void: true, call: NOT PERFECT!}]

# What is thrown.
no-ring:
  name: No Ring
  blurb: There is no ring. Watch the ball.
  factor: 1.5
  not_in: [midnight-yard, frozen-pond, volcano]
  from_park: 2
  ring: false
lodestone:
  name: Lodestone
  blurb: Every other pitch is a Magnet, which shies from your aim.
  factor: 2.5
  not_in: [midnight-yard, frozen-pond, volcano]
  from_park: 2
  balls: [{ball: magnet, chance: 1/2}]
egg-toss:
  name: Egg Toss
  blurb: Every other pitch is an Egg. Break it off the sweet spot, and you are out.
  not_in: [midnight-yard]
  factor: 1.4
  balls: [{ball: egg, chance: 1/2}]
  triggers: [{when: {results: [out, foul], balls: [egg], grades: [weak, good, great]}, cost: out}]
brushback:
  name: Brushback
  blurb: One pitch in three is a Beanball. Duck by not swinging.
  factor: 1.3
  balls: [{ball: beanball, chance: 1/3}]
smoke-and-mirrors:
  name: Smoke and Mirrors
  blurb: Pitches are 5% faster, and every other one is a Ghost.
  factor: 2
  not_in: [midnight-yard, frozen-pond, volcano]
  from_park: 3
  pitch_speed: 1.05
  balls: [{ball: ghost, chance: 1/2}]

# What happens to a hit.
demolition:
  name: Demolition
  color: "#ff5126"
  blurb: Every other pitch is a Bomb. A hit that breaks no target scores half.
  from_park: 2
  factor: 1.5
  balls: [{ball: bomb, chance: 1/2}]
  triggers: [{when: {target: false}, times: 0.5}]
buckshot:
  name: Buckshot
  color: "#a45cff"
  blurb: Every other pitch is a Cluster. A hit that does not split scores half.
  balls: [{ball: cluster, chance: 1/2}]
  triggers: [{when: {split: false}, times: 0.5}]
air-traffic:
  name: Air Traffic
  color: "#19d9c4"
  blurb: Every pitch is a Drone. Steer it to the lit field, or it scores half.
  from_park: 2
  factor: 1.4
  balls: [{ball: drone, chance: 1}]
  sectors: [[-45, -15], [-15, 15], [15, 45]]
  triggers: [{unless: {lit: true}, times: 0.5}]
target-practice:
  name: Target Practice
  color: "#ff2e55"
  blurb: Every other pitch is Homing. A hit that breaks a target scores double, and any other half.
  from_park: 2
  factor: 1.3
  balls: [{ball: homing, chance: 1/2}]
  triggers: [{when: {target: true}, times: 2}, {when: {target: false}, times: 0.5}]
party-pooper:
  name: Party Pooper
  color: "#ff7ac8"
  blurb: A Piñata keeps coming back. It scores half, and spills its coins only on a home run.
  factor: 1.3
  balls: [{ball: pinata, chance: 1/5}]
  triggers:
    - {when: {balls: [pinata]}, times: 0.5}
    - {when: {balls: [pinata], results: [foul, out, safe]}, void: true}
skimmer:
  name: Skimmer
  color: "#f4ff3d"
  blurb: Every other pitch is a Skipper. A hit scores half unless you hold DRIVE.
  from_park: 2
  balls: [{ball: skipper, chance: 1/2}]
  triggers: [{unless: {holding: drive}, times: 0.5}]
playtime:
  name: Playtime
  color: "#4d96ff"
  blurb: A hit that meets the park's toy scores triple, and any other half.
  from_park: 2
  factor: 1.5
  triggers: [{when: {toy: true}, times: 3}, {when: {toy: false}, times: 0.5}]
trick-shot:
  name: Trick Shot
  color: "#ff9a2e"
  blurb: Hits curl toward the park's bonus. One that earns it scores double, and any other half.
  from_park: 3
  on_flight: {seek: bonus}
  triggers: [{when: {bonus: true}, times: 2}, {when: {bonus: false}, times: 0.5}]

# What you carry.
lullaby:
  name: Lullaby
  blurb: Your first item sleeps.
  factor: 1.6
  from_park: 3
  sleeps: 1
short-fuse:
  name: Short Fuse
  blurb: Five outs fewer.
  not_in: [midnight-yard]
  factor: 1.8
  from_park: 2
  outs: -5
the-taxman:
  name: The Taxman
  blurb: Every strike, foul and out costs 2 coins.
  triggers: [{when: {results: [out, foul, whiff, strike]}, coins: -2}]
