"""The daily: a run that the date chooses, with a leaderboard."""
