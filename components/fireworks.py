"""The show for a home run. None of it changes a result."""

from typing import Annotated

from pydantic import Field

from engine import Component, Emitter, Seconds, Surroundings, Use
from engine.budget import PARTICLES

Rockets = Annotated[int, Field(ge=0, le=100)]


class Fireworks(Component):
    """A volley for each home run. Its children `Rocket`, `Burst` and `Confetti` are its emitters."""

    rockets: Rockets = 5
    """For a home run."""
    green_rockets: Rockets = 8
    """For a GREEN one."""
    volley: Seconds = 1
    """From the first rocket to the last."""

    def budget_use(self, around: Surroundings) -> Use:
        each = sum((around.get(Emitter, name) or Emitter()).count for name in ("Rocket", "Burst"))
        return {PARTICLES: each * max(self.rockets, self.green_rockets)}
