# The ring that shows roughly where and when a pitch will cross. difficulty.yaml sets its error.
windup_error: 1.4          # a factor on the error in the windup, gone by the time that it starts to close
closes: [0.3, 1]           # shares of the flight over which the error goes
radius: [0.24, 0.07]       # metres, at the release and on arrival
fades: [0.25, 0.75]        # the ball's opacities at which the ring is gone and whole

# How a special ball misleads it.
fooled_until: 0.6          # share of the flight; from here the ring comes right
sway: 0.4                  # share of the ball's swerve that the ring follows,
most_sway: 0.045           # up to this many metres across
most_rise: 0.175           # and this many up or down
pace_read_at: 0.25         # share of the flight over which it takes the ball's pace
lead: 0.8                  # share of a false pace by which it closes early or late,
most_ahead: 0.072          # up to this share of its own pace ahead
most_behind: 0.04          # and this share behind
most_lag: 0.085            # the share by which it falls behind a ball thrown harder than usual, at most
