"""Each kind of game, with its logic and its screens. Only a folder's `screens` needs a window."""
