"""A tree of nodes, with esper's own calls made to agree with it."""

from engine.ecs import esper_calls
from engine.ecs.tree import World

__all__ = ["World"]

esper_calls.install()
