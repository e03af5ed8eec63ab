# The count, the coins and the score.
quota: 5                   # home runs in a quick derby, before the difficulty's factor
outs: 10
strikes: 3
last_strike_fouls: 3       # this many fouls on the last strike make an out

home_run_coins: 2
green_coins: 1
long_feet: 400             # past this, a home run pays a coin
feet_per_coin: 40          # for each of these,
most_distance_coins: 2     # up to this
most_streak_coins: 2       # a coin for each home run straight before this one, up to this
green_score: 2             # a GREEN home run's feet count this many times
