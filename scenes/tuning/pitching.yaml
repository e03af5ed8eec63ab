# The pitch. Lengths are metres.
distance: 17
hand_height: 1.8
hand_side: 0.4             # toward the arm side
ball_radius: 0.037
mitt: 1                    # behind the plate

zone_half_width: 0.25
zone_heights: [0.5, 1.1]
miss_by: 0.1               # the furthest that a ball lies outside the zone

lean: 2                    # weight on the pitch types that a special ball's list names
alternate_chance: 0.5
flutter_turns: 1.5         # times that a fluttering break swings to and fro on the way in

decoys:
  spread: 0.36             # between neighbouring balls
  peel: [0.05, 0.25]       # shares of the flight
  fade: [0.42, 0.7]

types:
  fastball: {mph: 88, drop: 0.37, arm_break: 0.20, power: {perfect: 1.05, nice: 1, sour: 0.95}}
  sinker: {mph: 85, drop: 0.59, arm_break: 0.39, power: {perfect: 1, nice: 0.97, sour: 0.85}}
  changeup: {mph: 74, drop: 0.84, arm_break: 0.37, power: {perfect: 0.98, nice: 0.95, sour: 0.8}}
  curveball: {mph: 70, drop: 1.37, arm_break: -0.23, power: {perfect: 1, nice: 0.97, sour: 0.9}}
  slider: {mph: 80, drop: 0.89, arm_break: -0.30, power: {perfect: 1.02, nice: 0.98, sour: 0.9}}
  knuckleball: {mph: 62, drop: 1.15, arm_break: 0, flutter: 0.15, power: {perfect: 1, nice: 0.95, sour: 0.8}}
