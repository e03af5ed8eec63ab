"""A part that bounces a hit."""

from typing import Annotated

from pydantic import Field

from engine import Component, Speed


class Trampoline(Component):
    """Springs a hit off a `Collider` at or below this entity. Its flight and its distance go on."""

    bounce: Annotated[float, Field(ge=0, le=3)] = 1
    """The share of the ball's speed into it that comes back out."""
    least: Annotated[Speed, Field(ge=0, le=100)] = 0
    """The ball leaves its surface at least this fast."""
    touches: Annotated[int, Field(ge=1, le=50)] = 3
    """A ball that has touched things this many times gets no more spring, so that it comes to rest."""
