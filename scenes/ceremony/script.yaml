# The ceremony for a won run, in seconds and in the frame of stage.yaml.
lift_s: 5.2                    # the trophy goes up
length_s: 11.5                 # the figures come
drop: {height: 4, seconds: 1.5}
line: {first: [2.35, 0, -0.3], step: [1.08, 0, 0.5], length: 5, behind: [0.54, 0, -1.3]}
sky: {centre: [0, 24, -58], size: [84, 13, 16], every_s: 0.3}

shots:                         # each runs until the next
  - {at: 0, eye: [[-4.6, 1.3, 6.2], [-1.8, 1.3, 4.6]], look_at: [[-6.2, 1, 1.3], [-3, 1, 0]], fov: 34, caption: "{beaten} BEATEN", along_the_line: true}
  - {at: 1.8, eye: [[4.6, 1.3, 6.2], [1.8, 1.3, 4.6]], look_at: [[6.2, 1, 1.3], [3, 1, 0]], fov: 34, caption: "{beaten} BEATEN", along_the_line: true}
  - {at: 3.6, eye: [[1.8, 1.7, 6.6], [0.5, 1.8, 5.4]], look_at: [[0, 2.7, 0], [0, 2.5, 0]], fov: 40}
  - {at: 5.2, eye: [[0.5, 1.8, 5], [-0.6, 1.7, 7.9]], look_at: [[0, 2.5, 0], [0, 2.95, 0]], fov: 44, seconds: 0.7}
  - {at: 7.6, eye: [[-2.6, 1.5, 9], [0.6, 2.3, 12.4]], look_at: [[0, 2.9, 0], [0, 3, 0]], fov: 44, caption: "{batter} TAKES THE GOLDEN BEAN"}
still: {eye: [[0, 2, 12], [0, 2, 12]], look_at: [[0, 2.9, 0], [0, 2.9, 0]], fov: 44}           # for reduced motion
beside_figures: {eye: [[-2.6, 1.7, 9], [-2.6, 1.7, 9]], look_at: [[-2.7, 2.5, 0], [-2.7, 2.5, 0]], fov: 40}

# Lists of poses: see components/pose.py. `lift` is on the trophy's clock, and the rest loop.
moves:
  lift:
    - &wait {at: -2.4, lean: [-4, 0, 0], hand: [-0.46, 0.6, 0.14], other_hand: [0.46, 0.6, 0.14]}
    - {<<: *wait, at: -1.7, squash: 0.95}
    - &reach {at: -1.1, lean: [-16, 0, 0], squash: 1.04, hand: [-0.5, 1.4, 0.4], other_hand: [0.5, 1.4, 0.4], mood: shout}
    - &hold {at: -0.45, lean: [-12, 0, 0], squash: 1.02, hand: [-0.26, 1.65, 0.42], other_hand: [0.26, 1.65, 0.42], mood: shout}
    - {<<: *hold, at: -0.15, lean: [-5, 0, 0], squash: 0.74, hand: [-0.26, 1.22, 0.45], other_hand: [0.26, 1.22, 0.45], mood: set}
    - &crouch {<<: *hold, at: 0, lean: [-6, 0, 0], squash: 0.88, hand: [-0.26, 1.45, 0.42], other_hand: [0.26, 1.45, 0.42], mood: smile}
  celebrate:
    - *crouch
    - &leap {at: 0.3, body: [0, 0.32, 0], lean: [-8, 0, 7], squash: 1.1, hand: [-0.4, 2.06, 0.36], other_hand: [0.12, 2.14, 0.36], left_foot: [0.3, 0.36, 0], right_foot: [-0.3, 0.28, 0]}
    - {<<: *crouch, at: 0.6}
    - {<<: *leap, at: 0.9, lean: [-8, 0, -7], hand: [-0.12, 2.14, 0.36], other_hand: [0.4, 2.06, 0.36]}
    - {<<: *crouch, at: 1.2}
  sulk:
    - &slump {at: 0, lean: [9, 10, 0], squash: 0.88, hand: [-0.44, 0.32, 0.2], other_hand: [0.44, 0.32, 0.2], mood: frown}
    - {<<: *slump, at: 0.8, lean: [12, -10, 0], squash: 0.84}
    - {<<: *slump, at: 1.6}
  clap:
    - &apart {at: 0, lean: [-4, 0, 0], hand: [-0.4, 0.72, 0.44], other_hand: [0.4, 0.72, 0.44]}
    - {<<: *apart, at: 0.17, squash: 0.96, hand: [-0.1, 0.74, 0.54], other_hand: [0.12, 0.74, 0.54]}
    - {<<: *apart, at: 0.36}
  cheer:
    - &low {at: 0, squash: 0.86, hand: [-0.5, 0.9, 0.15], other_hand: [0.5, 0.9, 0.15], mood: shout}
    - {<<: *low, at: 0.27, body: [0, 0.25, 0], squash: 1.1, hand: [-0.52, 1.7, 0], other_hand: [0.52, 1.7, 0], left_foot: [0.24, 0.24, 0], right_foot: [-0.24, 0.24, 0]}
    - {<<: *low, at: 0.54}
before: [sulk]                 # the pitchers take these in turn, before the lift and after it
after: [clap, clap, cheer, clap, cheer, clap, sulk]
