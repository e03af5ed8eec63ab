"""What the derby adds to the engine's editor."""
