"""The pieces that an entity is made from."""

from typing import NamedTuple

from engine.scene.problems import Chain
from engine.scene.source import Origin, Value


class Description(NamedTuple):
    """One mapping that describes an entity: a file, an entry in `entities`, or an override."""

    body: Value
    chain: Chain
    is_file: bool = False


class PathEdit(NamedTuple):
    """An override or a removal on its way down to the entity that it names."""

    steps: tuple[str, ...]
    override: Value | None
    """None for a removal."""
    origin: Origin
    chain: Chain


Stack = list[Description | PathEdit]
"""All that is said about one entity, in order. The last word wins."""
