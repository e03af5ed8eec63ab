"""Describes the derby's own download. `engine.shipping` builds it."""
