"""One file for each special ball: the hooks that it overrides."""
