"""What the loader refuses, so that a slip or a hostile file can't hang it. Real scenes are far below."""

from engine.scene.problems import refusal
from engine.scene.source import Value

FILE_BYTES = 4_000_000
"""The size of one YAML or CSV file."""

NESTING = 64
"""Levels of mappings and lists in a file, of entities in a scene, and of files that extend each other."""

VALUES = 1_000_000
"""Values in one file, once its aliases and params are written out."""

ENTITIES = 100_000
"""Entities in one scene, counting every copy."""

REACH = 1_000_000_000
"""How many metres from the origin an entity may stand, and how many times it may be scaled up."""

COPIES = 5 * ENTITIES
"""Copies that one load lays out, counting those that are built only to be checked and then left out."""

TOO_DEEP = f"this is nested deeper than the limit of {NESTING} levels"


def check_limits(value: Value, depth: int = 0) -> None:
    """Checks the size and depth of a value that lies `depth` levels down. Raises SceneError past a limit."""
    if depth + max(value.depth - 1, 0) > NESTING:
        raise refusal(value.origin, TOO_DEEP)
    if value.size > VALUES:
        message = f"with its aliases and params written out, this is over the limit of {VALUES:,} values"
        raise refusal(value.origin, message)
