# Lists of poses, for a right-hander facing +z: see components/pose.py.
idle:
  - &idle {at: 0, hand: [-0.44, 0.62, 0.16], other_hand: [0.44, 0.7, 0.22]}
  - {<<: *idle, at: 0.8, lean: [2, 0, 2], squash: 0.96, hand: [-0.45, 0.56, 0.16], other_hand: [0.44, 0.65, 0.22]}
  - {<<: *idle, at: 1.6}
throw:                         # the ball leaves at 0, when the hand goes to wherever the pitch starts
  - {<<: *idle, at: -1.3}
  - {at: -1.0, squash: 0.92, hand: [-0.2, 0.62, 0.42], other_hand: [0.16, 0.62, 0.4], mood: set}
  - {at: -0.62, body: [0, 0.08, -0.1], lean: [-10, -35, 0], squash: 1.12, hand: [-0.32, 1.7, 0.1], other_hand: [0.1, 1.75, 0.1], left_foot: [0.05, 0.45, 0.3], mood: set}
  - {at: -0.22, body: [-0.06, 0, -0.12], lean: [-14, -55, 10], squash: 0.9, hand: [-0.85, 1.15, -0.45], other_hand: [0.35, 1, 0.45], left_foot: [0.25, 0.25, 0.55], mood: set}
  - {at: 0, body: [0.2, 0, 0.25], lean: [16, 10, -12], squash: 1.06, hand: [-0.3, 1.2, 0.9], other_hand: [0.72, 0.7, 0.2], left_foot: [0.35, -0.03, 0.7], mood: shout}
  - {at: 0.2, body: [0.3, 0, 0.4], lean: [30, 35, -14], squash: 0.9, hand: [0.5, 0.4, 1], other_hand: [0.8, 0.8, 0], left_foot: [0.35, -0.03, 0.7], right_foot: [-0.05, 0.4, -0.2], mood: shout}
  - {at: 0.75, body: [0.35, 0, 0.4], lean: [8, 0, 0], squash: 0.95, hand: [-0.1, 0.55, 0.65], other_hand: [0.75, 0.65, 0.7], left_foot: [0.52, -0.03, 0.5], right_foot: [0.15, -0.02, 0.4], mood: set}

# These three start at the contact.
watch:
  - {body: [0.3, 0, 0.3], lean: [-16, 150, 0], squash: 1.05, hand: [0.75, 0.7, 0.4], other_hand: [-0.15, 0.7, 0.2], left_foot: [0.15, 0, 0.3], right_foot: [0.48, 0, 0.3], mood: set}
despair:
  - &shock {at: 0.2, body: [0.3, 0.35, 0.3], lean: [-14, 0, 0], squash: 1.2, hand: [-0.4, 1.8, 0.3], other_hand: [1, 1.8, 0.3], left_foot: [0.6, 0.4, 0.4], right_foot: [0, 0.4, 0.4], mood: shout}
  - {<<: *shock, at: 0.45, body: [0.3, 0, 0.3], squash: 0.85, hand: [-0.1, 1.15, 0.35], other_hand: [0.72, 1.15, 0.35], left_foot: [0.5, 0, 0.4], right_foot: [0.1, 0, 0.4]}
  - {at: 0.8, body: [0.3, 0, 0.3], lean: [-22, 150, 0], squash: 1.1, hand: [0.7, 1.4, 0.45], other_hand: [-0.1, 1.4, 0.3], left_foot: [0.15, 0, 0.3], right_foot: [0.48, 0, 0.3], mood: shout}
dodge:
  - &flat {at: 0.15, body: [0.7, 0, 0.3], lean: [10, 0, -35], squash: 0.5, hand: [0.7, 0.85, 0.4], other_hand: [1.2, 0.7, 0.4], left_foot: [0.9, 0, 0.4], right_foot: [0.3, 0.15, 0.4], mood: shout}
  - {<<: *flat, at: 0.8}
  - {<<: *flat, at: 1.2, lean: [0, 140, 0], squash: 0.85, hand: [1.1, 0.6, 0.4], other_hand: [0.3, 0.6, 0.2], right_foot: [0.5, 0, 0.4]}

pump:                          # a strike
  - {<<: *idle, at: 0, squash: 1.06, hand: [-0.55, 1.35, 0.2], mood: shout}
  - {<<: *idle, at: 0.18, lean: [10, 20, 0], squash: 0.88, hand: [-0.42, 0.55, 0.35], left_foot: [0.2, 0.25, 0.2], mood: shout}
  - {<<: *idle, at: 0.5, squash: 1.06, hand: [-0.55, 1.35, 0.2]}
greet:
  - {<<: *idle, at: 0, squash: 0.85}
  - {<<: *idle, at: 0.3, squash: 1.08, hand: [-0.62, 1.1, 0.2], mood: set}
  - {<<: *idle, at: 0.45, squash: 0.92, hand: [0, 0.66, 0.48], other_hand: [0.17, 0.62, 0.42], mood: shout}
  - {<<: *idle, at: 0.75, squash: 1.05, hand: [-0.55, 1, 0.25], mood: set}
  - {<<: *idle, at: 0.9, squash: 0.92, hand: [0, 0.66, 0.48], other_hand: [0.17, 0.62, 0.42], mood: shout}
  - {<<: *idle, at: 1.4}
cheer:
  - &crouch {at: 0, squash: 0.85, hand: [-0.5, 0.9, 0.15], other_hand: [0.5, 0.9, 0.15], mood: shout}
  - {<<: *crouch, at: 0.25, body: [0, 0.35, 0], squash: 1.12, hand: [-0.55, 1.8, 0], other_hand: [0.55, 1.8, 0], left_foot: [0.26, 0.33, 0], right_foot: [-0.26, 0.33, 0]}
  - {<<: *crouch, at: 0.5}
sulk:
  - &slump {at: 0, lean: [18, 10, 0], squash: 0.86, hand: [-0.42, 0.3, 0.3], other_hand: [0.42, 0.3, 0.3], mood: frown}
  - {<<: *slump, at: 0.7, lean: [20, -10, 0], squash: 0.83}
  - {<<: *slump, at: 1.4}
