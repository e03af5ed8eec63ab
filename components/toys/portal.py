"""A part that teleports a hit."""

from typing import Annotated

from pydantic import Field

from engine import Component, Degrees, Speed


class Portal(Component):
    """Sends a hit that enters an `Area` at or below this entity to the middle of another."""

    to: str
    """The path of an entity with an `Area`: one beside this entity, or one from the top of the park."""
    turn: Degrees = 0
    """Turns the ball toward its right as it comes out."""
    up: Annotated[Speed, Field(ge=0, le=100)] | None = None
    """It comes out climbing this fast. Left out, it climbs or falls as it did."""

    def paths(self, own: str) -> tuple[str, str]:
        """Lists where `to` may be, given this entity's own path, the nearer first."""
        return f"{own.rpartition('/')[0]}/{self.to}".strip("/"), self.to.strip("/")
