"""The Tour: a route of parks, scores to reach, and items that build on each other."""
