# The ring that shows roughly where a pitch will cross. difficulty.yaml sets its error.
closes: [0.3, 1]           # shares of the flight over which the error goes
radius: [0.24, 0.07]       # metres, at the release and on arrival
sway: 0.25                 # share of a special ball's swerve that the ring follows,
most_sway: 0.12            # up to this many metres
fades: [0.25, 0.75]        # the ball's opacities at which the ring is gone and whole
