"""Vectors, rotations, eases and tracks. Nothing here knows of a world."""
