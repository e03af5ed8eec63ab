"""What every kind of game shares, from its first pitch to its results."""
