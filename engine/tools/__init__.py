"""Tools for whoever makes a game: they take its plugins, and work on any of its scenes."""
