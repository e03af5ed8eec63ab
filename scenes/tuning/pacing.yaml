# How long each phase lasts, in seconds.
ready_s: 0.5               # before the first windup, and after a dropped pitch
windup_s: 1.3
late_swing_s: 0.25         # after the ball arrives, a press still counts as a swing for this long
miss_s: 0.65               # the result of a pitch that was not hit, or of a hit whose flight was skipped
in_play_s: 1.3             # after a hit first meets the ground or the wall
home_run_s: 2              # after it clears the wall
landed_s: 1.5              # and at least this long after it comes down
fielded_s: 3               # a fair ball is watched for at least this long after contact, so that a grounder is fielded
count_step_s: 0.4          # each step of a Tour's count, from when the ball comes down
count_most_s: 2.8          # a longer count goes faster
counted_s: 0.8             # its sum is shown for at least this long
skip_after_s: 0.35         # a press sooner into a phase skips nothing, so a double click is harmless
replay_span: [0.2, 0.5]    # shown before and after contact
replay_speed: 0.28
replay_landing_span: [0.5, 1]     # then shown before and after the split, toy, bonus or landing
replay_landing_speed: 0.75
stall_s: 0.75              # a longer gap between frames interrupts the pitch, as a pause does
