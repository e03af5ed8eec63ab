"""What a park's toys do to a hit, one to a file, and the splash of its liquids."""
