"""Finding a font for each letter, and drawing it. `engine.font` lays text out with these."""
