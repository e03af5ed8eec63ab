"""Every screen of the game. Each is a scene in `scenes/screens/` and a small class."""
