# The party and the duel.
innings: 3                 # unless the players choose otherwise
turn: 4                    # pitches for each player in an inning
swing_offs: 3              # the most that are played, of one pitch each, to part a tie for first
colors: ["#ff6b5e", "#55b8ff", "#ffd447", "#6fe26b"]
duel:
  turn: 3
  pitches: [fastball, knuckleball, slider, changeup, curveball]   # middle, up, left, right, down
  balls: [super-fast, wiffle, ghost, sticky]                      # up, left, right, down; each once in a game
  reach: 0.9               # how far toward the zone's edge the outer places are
