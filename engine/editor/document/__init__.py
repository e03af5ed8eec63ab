"""The open scene: its files, its preview, its history, and what can be added to it."""
