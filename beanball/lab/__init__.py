"""Tools for tuning the game and for making balls. None needs a display."""
