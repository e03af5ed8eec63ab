"""A Godot-style entity-component engine. It knows nothing of any one game."""
