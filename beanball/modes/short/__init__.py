"""The short games: drills, the party and the duel."""
