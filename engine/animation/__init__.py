"""Movement over time: keyframes, and the actions that a scene's connections run."""
