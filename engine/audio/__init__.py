"""Synthesised sound, a mixer and the output device."""
