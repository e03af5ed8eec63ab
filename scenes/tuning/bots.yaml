# The players behind `--autoplay` and `sim`.
reaction_s: 0.25           # a bot acts on what it saw this long ago
trust_in_pace: 0.15        # it times its swing by the ring, and by this much of the ball's apparent pace
skills:                    # deviations of its own errors
  casual: {timing_ms: 35, aim_cm: 7}
  good: {timing_ms: 20, aim_cm: 4}
  pro: {timing_ms: 12, aim_cm: 2.5}
