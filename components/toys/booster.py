"""A part that boosts a hit."""

from typing import Annotated

from pydantic import Field

from engine import Component, Speed

_Push = Annotated[Speed, Field(ge=-100, le=100)]


class Booster(Component):
    """Speeds up a hit as it enters an `Area` at or below this entity: a geyser, a fan or a ring of fire."""

    times: Annotated[float, Field(ge=0, le=3)] = 1
    """A factor on the ball's speed."""
    up: _Push = 0
    """Added upward. With any, a falling ball stops falling first."""
    onward: _Push = 0
    """Added in the level direction that the ball is going."""
    push: tuple[_Push, _Push, _Push] = (0, 0, 0)
    """Added along x, y and z."""
