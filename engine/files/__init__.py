"""Paths, pictures, and keeping what was read from a file until it changes."""
