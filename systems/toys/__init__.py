"""What a park's toys do to a hit, one to a file, the splash of its liquids, and its moods."""
