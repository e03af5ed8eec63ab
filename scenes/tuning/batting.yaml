# The swing and the hit that comes off it. Lengths are metres and angles are degrees.
swing_s: 0.2               # the bat's face turns evenly for this long after the press,
face_deg: 80               # from this far open to this far shut
sweet_spot: 0.6            # from the knob
barrel: 0.2                # either side of the sweet spot

# reach = (ball radius + bat_radius + reach_per_contact x Contact) x sqrt(TimingWindow / base_timing_window)
bat_radius: 0.033
reach_per_contact: 0.12
base_timing_window: 0.11
least_window: 0.1          # floor on the ratio under the root
least_contact: 0.2         # floor on Contact where it scales the zones

zones:
  perfect:
    width: 0.04            # along the bat from the sweet spot, times Contact
    quality: [0.9, 1]      # from the zone's worst edge to its best
    mph: [113, 121]
    launches: [[12, 18, 0.10], [18, 24, 0.25], [24, 30, 0.35], [30, 36, 0.20], [36, 42, 0.10]]  # from, to, odds
    spread: 3              # luck in the direction, either way
    curve: 1
    gravity: 1             # until the first landing
  nice:
    width: 0.07            # beyond the perfect zone, times Contact
    quality: [0.45, 0.9]
    mph: [103, 113]
    launches: [[2, 10, 0.15], [10, 18, 0.25], [18, 26, 0.30], [26, 34, 0.20], [34, 44, 0.10]]
    spread: 6
    curve: 0.6
    gravity: 1.05
  sour:
    width: 0.2             # beyond the nice zone, to where it gets no worse
    quality: [0.2, 0.45]
    mph: [84, 100]
    launches: [[-12, 0, 0.30], [0, 8, 0.20], [8, 18, 0.15], [45, 58, 0.20], [58, 70, 0.15]]
    spread: 10
    curve: 0.3
    gravity: 1.15

great_quality: 0.7         # nice contact is GREAT from here, and GOOD below
green_timing: 0.8          # timing is 1 up the middle and 0 at the foul lines
replay_timing: 0.6         # perfect contact earns a replay from here

worst_timing_power: 0.92
pull_power: [1.02, 1.05, 1, 0.95, 0.85]   # left line to right line; mirrored for a push hitter
lift_power: 0.94           # holding W
drive_power: 1.05          # holding S
stick: [0.3, 0.8]          # the tilts at which a stick starts to count and is full
aim_turn: 15               # holding A or D

under_launch: 6            # added when the bat is a whole reach under the ball
trajectory_shift: 4        # a high hitter's launches rise by this, and a low hitter's fall
launch_limits: [-15, 75]

curve: 2.4                 # sideways pull, m/s^2
curve_fade: [33.75, 78.75] # full up to the first launch angle, gone at the second
neutral_line: -8.4         # with no A or D, a hit bends away from this direction
super_curve: 1.3           # a batter's curve is billed as super from here
