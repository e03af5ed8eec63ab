"""A tree of nodes, with esper's own calls made to agree with it."""

from engine import esper_calls
from engine.tree import World

__all__ = ["World"]

esper_calls.install()
