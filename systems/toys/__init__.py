"""What a park's toys do to a hit, one to a file. Each file has the same name as its component's."""
