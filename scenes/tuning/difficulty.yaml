# ball_odds multiplies each special ball's chance, and quota each quota.
# hint_error is the deviation of the hint ring's error on each axis, in metres.
normal: {ball_odds: 1, hint_error: 0.05, quota: 1}
medium: {ball_odds: 1.5, hint_error: 0.087, quota: 1.4}
hard: {ball_odds: 2, hint_error: 0.116, quota: 1.7}
