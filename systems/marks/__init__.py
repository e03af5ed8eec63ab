"""Shows in the stands where an item pays, and where a boss's rule bars a hit."""

from systems.marks.system import MarksSystem

__all__ = ["MarksSystem"]
