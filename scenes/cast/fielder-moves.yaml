# Lists of poses for fielders, the catcher and the fan, facing +z: see components/pose.py. The other hand is the mitt.
ready:
  - &ready {lean: [12, 0, 0], squash: 0.9, hand: [-0.42, 0.45, 0.32], other_hand: [0.44, 0.48, 0.36], left_foot: [0.28, 0, 0], right_foot: [-0.28, 0, 0]}
run:
  - &left {at: 0, lean: [17, -14, 4], squash: 0.93, hand: [-0.42, 0.85, 0.55], other_hand: [0.48, 0.55, -0.3], left_foot: [0.16, 0.08, 0.55], right_foot: [-0.16, 0.3, -0.5], mood: frown}
  - &air {at: 0.09, body: [0, 0.16, 0], lean: [15, 0, 0], squash: 1.07, hand: [-0.48, 0.75, 0.15], other_hand: [0.5, 0.75, 0.15], left_foot: [0.16, 0.05, 0], right_foot: [-0.16, 0.35, 0], mood: frown}
  - {<<: *left, at: 0.18, lean: [17, 14, -4], hand: [-0.48, 0.55, -0.3], other_hand: [0.44, 0.85, 0.55], left_foot: [0.16, 0.3, -0.5], right_foot: [-0.16, 0.08, 0.55]}
  - {<<: *air, at: 0.27, left_foot: [0.16, 0.35, 0], right_foot: [-0.16, 0.05, 0]}
  - {<<: *left, at: 0.36}
wait:                          # under a fly ball, waving the others off
  - &under {at: 0, lean: [-17, 0, 3], hand: [-0.7, 1.4, 0], other_hand: [0.45, 1.45, 0.25], mood: shout}
  - {<<: *under, at: 0.22, lean: [-17, 0, -3], squash: 0.94, hand: [-0.42, 1.6, 0]}
  - {<<: *under, at: 0.44}

# In these four the mitt meets the ball at 0.
catch:
  - {<<: *under, at: -0.3, squash: 0.85}
  - {at: 0, body: [0, 0.14, 0], lean: [-12, 0, 6], squash: 1.12, hand: [-0.55, 1, 0], other_hand: [0.34, 1.85, 0.25], left_foot: [0.18, 0.12, 0], right_foot: [-0.2, 0.25, -0.1], mood: shout}
  - {at: 0.16, lean: [6, 0, 0], squash: 0.78, hand: [-0.1, 0.7, 0.5], other_hand: [0.25, 0.75, 0.5], left_foot: [0.28, 0, 0], right_foot: [-0.28, 0, 0]}
scoop:
  - {<<: *ready, at: -0.3}
  - {<<: *ready, at: 0, lean: [28, 0, 0], squash: 0.76, hand: [-0.25, 0.4, 0.7], other_hand: [0.1, 0.25, 0.75], mood: shout}
  - {<<: *ready, at: 0.22, other_hand: [0.2, 0.7, 0.5], hand: [-0.15, 0.7, 0.5]}
dive:
  - {<<: *ready, at: -0.36, lean: [32, 0, 0], squash: 0.78, mood: frown}
  - &flat {at: -0.16, body: [0, 0.62, 0], lean: [66, 0, 0], squash: 1.16, hand: [-0.4, 1.1, 1.5], other_hand: [0.25, 1.15, 1.8], left_foot: [0.18, 0.5, -0.2], right_foot: [-0.18, 0.35, -0.3], mood: shout}
  - {<<: *flat, at: 0, body: [0, 0.42, 0], lean: [80, 0, 0], hand: [-0.4, 0.5, 1.6], other_hand: [0.15, 0.5, 1.95], left_foot: [0.18, 0.6, -0.2], right_foot: [-0.18, 0.7, -0.25]}
  - &down {<<: *flat, at: 0.14, body: [0, 0.2, 0], lean: [84, 0, 0], squash: 0.92, hand: [-0.5, 0.12, 1.3], other_hand: [0.2, 0.22, 1.7], left_foot: [0.2, 0.65, 0], right_foot: [-0.2, 0.45, -0.1]}
  - {<<: *down, at: 0.5, lean: [70, 0, 0], squash: 1, other_hand: [0.4, 0.9, 1.55], left_foot: [0.2, 0.05, -0.1], right_foot: [-0.2, 0.05, -0.1]}
leap:
  - {<<: *ready, at: -0.45, lean: [-8, 0, 0], squash: 0.72}
  - &top {at: 0, body: [0, 0.75, 0], lean: [-10, 0, 8], squash: 1.15, hand: [-0.6, 1.4, 0], other_hand: [0.25, 2.6, 0.2], left_foot: [0.2, 0.7, 0], right_foot: [-0.24, 0.9, -0.15], mood: shout}
  - {<<: *ready, at: 0.36, squash: 0.72, mood: frown}
  - {<<: *ready, at: 0.6, mood: frown}

show:                          # the ball held high
  - &proud {at: 0, lean: [0, 0, 5], squash: 0.88, hand: [-0.55, 0.8, 0.15], other_hand: [0.58, 1.25, 0.15], mood: shout}
  - {<<: *proud, at: 0.24, body: [0, 0.3, 0], lean: [-6, 0, 8], squash: 1.1, hand: [-0.62, 1.5, 0.1], other_hand: [0.56, 1.75, 0.1], left_foot: [0.28, 0.3, 0], right_foot: [-0.28, 0.34, 0]}
  - {<<: *proud, at: 0.48}
gaze:
  - {lean: [-24, 0, 0], squash: 1.07, hand: [-0.4, 1.35, -0.1], other_hand: [0.5, 0.55, -0.15], mood: shout}
sulk:
  - &slump {at: 0, lean: [18, 12, 0], squash: 0.85, hand: [-0.42, 0.28, 0.3], other_hand: [0.46, 0.25, 0.3], mood: frown}
  - {<<: *slump, at: 0.5, lean: [20, -12, 0], squash: 0.82}
  - {<<: *slump, at: 1}

# The catcher's. It keeps low and to one side until the ball has crossed the plate.
squat:
  - &squat {lean: [10, 22, 0], squash: 0.8, hand: [-0.5, 0.35, 0.1], other_hand: [0.46, 0.62, 0.3], left_foot: [0.36, 0, 0.1], right_foot: [-0.36, 0, 0.1]}
receive:                       # the ball is in the mitt at 0
  - {<<: *squat, at: -0.04}
  - {<<: *squat, at: 0.07, body: [0.3, 0, 0], lean: [4, 35, -16], squash: 0.86, left_foot: [0.65, 0, 0.1], mood: shout}
  - {<<: *squat, at: 0.32, body: [0.25, 0, 0], lean: [8, 35, -10], squash: 0.76, left_foot: [0.65, 0, 0.1]}
  - {<<: *squat, at: 0.6}
startle:                       # from the contact
  - {<<: *squat, at: 0.03}
  - {<<: *squat, at: 0.25, lean: [-20, 10, 0], squash: 1.05, hand: [-0.55, 1.1, 0], other_hand: [0.6, 0.8, 0], mood: shout}
  - {<<: *squat, at: 0.6, lean: [-14, 10, 0], squash: 0.97, hand: [-0.4, 1.3, 0], other_hand: [0.55, 0.55, 0], mood: shout}
