"""The Tour: its route, its progress, what it unlocks, and a bot that plays it."""
