"""A named entity in a world's tree."""

from engine.tree import Node

__all__ = ["Node"]
