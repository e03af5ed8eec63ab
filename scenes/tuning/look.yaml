# How any special ball is dressed.
tint_strength: 0.7
trail_width: 1.8
trail_below: 0.5           # the trail stops while the ball is fainter than this
