"""The projection matrix of shadows, from pyrr."""

import warnings

# Compiling pyrr's docstrings raises a SyntaxWarning, which would greet a player at the first start.
with warnings.catch_warnings(action="ignore"):
    from pyrr import matrix44

orthogonal = matrix44.create_orthogonal_projection
