"""What the game keeps between starts. `profile.Profile` is the door."""
