"""How large a model may be. Each is checked before the memory for it is taken."""

from engine.errors import UserError

MOST_BYTES = 300_000_000
"""Of the file, its buffers and its pictures together."""
MOST_VALUES = 2_000_000
"""In its JSON."""
MOST_NODES = 50_000
MOST_LEVELS = 128
MOST_PRIMITIVES = 20_000
MOST_TRIANGLES = 2_000_000
"""With a mesh counted once for each node that shows it."""
MOST_NUMBERS = 150_000_000
"""Read from its buffers."""
MOST_MOVING = 2_000
"""Nodes that its clips move."""
MOST_JOINTS = 2_000
"""In one skin."""
MOST_BONES = 4_000
"""Different joints that vertices follow, and moving parts."""
MOST_WEIGHTS = 2_000
"""Morph targets that its clips move."""
MOST_MORPH_OFFSETS = 4_000_000
"""With a vertex counted once for each of those that moves it."""
MOST_PIXELS = 32 * 4096 * 4096
"""Of all the textures that are drawn."""
MOST_KEPT_PIXELS = 40 * 2048 * 2048
"""The same, once the largest have been scaled down."""


def at_most(count: int, most: int, what: str) -> None:
    """Checks a count against its limit. Raises UserError if it is over."""
    if count > most:
        raise UserError(f"it has {count:,} {what}, and the limit is {most:,}")
