"""Projection matrices, from pyrr."""

import warnings

# Compiling pyrr's docstrings raises a SyntaxWarning, which would greet a player at the first start.
with warnings.catch_warnings(action="ignore"):
    from pyrr import matrix44

perspective = matrix44.create_perspective_projection
orthogonal = matrix44.create_orthogonal_projection
