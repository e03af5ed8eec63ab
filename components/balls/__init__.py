"""One file for each special ball: its label, tint, cue and tunables."""
