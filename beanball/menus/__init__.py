"""The title screen, and the menus that start a game."""
