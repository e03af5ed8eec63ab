# Lists of poses: see components/pose.py. At the plate, +x is toward the zone and -z toward the pitcher.
stance:
  - &stance {at: 0, lean: [3, 68, 0], hand: [0.3, 0.86, 0.4], bat: [150, 62], grip: 1, left_foot: [0.03, 0, -0.3], right_foot: [0, 0, 0.28]}
  - {<<: *stance, at: 0.55, squash: 0.965, hand: [0.31, 0.83, 0.42], bat: [135, 70]}
  - {<<: *stance, at: 1.1}
load:
  - {<<: *stance, body: [0, 0.02, 0.12], lean: [5, 76, 6], squash: 0.97, hand: [0.14, 0.88, 0.58], bat: [165, 55], left_foot: [0.08, 0.26, -0.14], mood: set}
stride:
  - {<<: *stance, body: [0, 0, 0.02], lean: [7, 78, 0], squash: 0.89, hand: [0.24, 0.88, 0.52], bat: [145, 44], left_foot: [0.05, 0, -0.5], mood: set}
swing:                         # for its first 0.2 s, the rules say where the bat is
  - &swing {<<: *stance, at: 0, lean: [7, 75, 0], squash: 0.9, left_foot: [0.05, 0, -0.5], mood: set}
  - {<<: *swing, at: 0.1, body: [0, 0, -0.06], lean: [8, 112, 0], squash: 0.95, mood: shout}
  - {<<: *swing, at: 0.2, body: [0, 0, -0.1], lean: [0, 165, 0], squash: 1.06, hand: [0.3, 0.9, -0.42], bat: [-100, 5], mood: shout}
  - {<<: *swing, at: 0.38, body: [0, 0, -0.1], lean: [-8, 205, 0], squash: 1.08, hand: [-0.35, 1.08, -0.4], bat: [-235, 38], right_foot: [0.05, 0.06, 0.2], mood: shout}
  - {<<: *swing, at: 0.8, body: [0, 0, -0.08], lean: [-10, 185, 0], squash: 1, hand: [-0.42, 0.95, -0.3], bat: [-245, 45], mood: smile}
flip:                          # after a GREEN, on the swing's clock; the bat leaves at 0.3
  - &flung {<<: *swing, at: 0.36, body: [0, 0.03, -0.1], lean: [-12, 175, 0], squash: 1.12, grip: 0, hand: [-0.55, 1.6, -0.35], other_hand: [0.5, 0.8, -0.3], bat: [0, 90], mood: shout}
  - {<<: *flung, at: 0.55, body: [0, 0, -0.1], lean: [-14, 160, 0], squash: 0.92, hand: [-0.6, 1.1, -0.3], other_hand: [0.58, 1.1, 0], mood: smile}
  - {<<: *flung, at: 0.8, body: [0, 0.3, -0.12], lean: [-12, 165, 0], hand: [-0.55, 1.95, -0.2], other_hand: [0.55, 1.95, -0.05], left_foot: [0.05, 0.28, -0.4], right_foot: [0, 0.32, 0.15]}
  - {<<: *flung, at: 1.05, lean: [-8, 165, 0], squash: 0.95, hand: [-0.55, 1.55, -0.2], other_hand: [0.55, 1.55, -0.05]}
duck:                          # the ball passes at 0
  - &duck {<<: *stance, at: -0.1, body: [-0.05, 0, 0.1], lean: [-14, 60, 12], squash: 0.52, grip: 0, hand: [0.15, 0.5, 0.6], other_hand: [0.1, 0.85, -0.1], bat: [120, 12], left_foot: [0.1, 0, -0.42], right_foot: [0, 0, 0.42], mood: shout}
  - {<<: *duck, at: 0.05, squash: 0.47}
  - {<<: *duck, at: 0.4, lean: [-14, 20, 6], squash: 0.6, mood: frown}
bonk:                          # the ball strikes at 0
  - &reel {at: 0.04, body: [0, 0, 0.1], lean: [-26, 150, 0], squash: 0.68, hand: [0.55, 1, 0], other_hand: [-0.6, 1, 0.1], bat: [-20, 60], left_foot: [0.1, 0.2, -0.4], right_foot: [0, 0, 0.28], mood: shout}
  - {<<: *reel, at: 0.22, body: [-0.05, 0.3, 0.2], lean: [-18, 80, 0], squash: 1.18, hand: [0.5, 1.55, 0.4], other_hand: [-0.6, 1.5, 0], left_foot: [0.2, 0.5, -0.1], right_foot: [-0.2, 0.35, 0.4]}
  - &dazed {<<: *reel, at: 0.42, body: [-0.1, -0.1, 0.2], lean: [-8, 25, 16], squash: 0.78, hand: [0.45, 0.3, 0.4], other_hand: [-0.45, 1.05, 0.4], bat: [10, -10], left_foot: [0.3, 0.05, 0.7], right_foot: [-0.25, 0.05, 0.75], mood: frown}
  - {<<: *dazed, at: 0.62, lean: [-8, 25, -14], squash: 0.86}
  - {<<: *dazed, at: 0.85, lean: [-8, 25, 10]}

# The rest face +z.
idle:
  - &idle {at: 0, lean: [0, 4, 1.5], hand: [-0.44, 0.68, 0.24], bat: [235, 62], other_hand: [0.46, 0.55, 0.08]}
  - {<<: *idle, at: 0.9, lean: [1, -4, -1.5], squash: 0.965, hand: [-0.44, 0.65, 0.24], bat: [235, 58], other_hand: [0.48, 0.51, 0.1]}
  - {<<: *idle, at: 1.8}
greet:
  - {<<: *idle, at: 0, squash: 0.75}
  - &wave {<<: *idle, at: 0.22, body: [0, 0.2, 0], squash: 1.1, hand: [-0.46, 0.9, 0.24], other_hand: [0.58, 1.45, 0.1], left_foot: [0.2, 0.2, 0], right_foot: [-0.2, 0.2, 0], mood: shout}
  - {<<: *idle, at: 0.45, squash: 0.9, other_hand: [0.46, 1.25, 0.15], mood: shout}
  - {<<: *idle, at: 0.68, other_hand: [0.66, 1.2, 0.1]}
  - {<<: *idle, at: 0.9, other_hand: [0.46, 1.25, 0.15]}
  - {<<: *idle, at: 1.2}
cheer:
  - &crouch {at: 0, lean: [6, 72, 0], squash: 0.82, hand: [0.05, 0.95, 0.5], bat: [90, 70], other_hand: [0.25, 0.9, -0.45], left_foot: [0.05, 0, -0.2], right_foot: [-0.05, 0, 0.2], mood: shout}
  - {<<: *crouch, at: 0.3, body: [0, 0.42, 0], lean: [-8, 72, 0], squash: 1.12, hand: [-0.05, 1.75, 0.55], bat: [90, 65], other_hand: [0.2, 1.85, -0.5], left_foot: [0.05, 0.4, -0.28], right_foot: [-0.05, 0.4, 0.28]}
  - {<<: *crouch, at: 0.6}
sulk:
  - &slump {at: 0, lean: [15, 72, 0], squash: 0.88, hand: [0.2, 0.5, 0.42], bat: [50, -32], other_hand: [0.32, 0.3, -0.38], left_foot: [0.05, 0, -0.17], right_foot: [-0.05, 0, 0.17], mood: frown}
  - {<<: *slump, at: 1.1, lean: [19, 62, 0], squash: 0.84}
  - {<<: *slump, at: 2.2}
