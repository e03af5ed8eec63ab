"""Projection matrices, from pyrr."""

import warnings
from functools import lru_cache

# Compiling pyrr's docstrings raises a SyntaxWarning, which would greet a player at the first start.
with warnings.catch_warnings(action="ignore"):
    from pyrr import matrix44

perspective = lru_cache(4)(matrix44.create_perspective_projection)
"""It is slow, and a lens seldom changes. Leave what it returns as it is."""
orthogonal = matrix44.create_orthogonal_projection
