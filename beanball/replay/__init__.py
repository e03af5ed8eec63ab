"""A game as a small file: what was chosen, what the batter did, and what came of it."""
