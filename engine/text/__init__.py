"""Text: finding a font for each letter, drawing it, and laying out lines."""
