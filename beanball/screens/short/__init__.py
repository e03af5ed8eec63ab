"""The screens of the short games: drills, the party and the duel."""
