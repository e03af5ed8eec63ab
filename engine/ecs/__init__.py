"""The insides of a world: its tree of nodes, and its signals, timers and tweens."""
