"""A batter's stats and style."""

from typing import Annotated

from pydantic import Field

from engine import Component, Degrees
from rules.specs import Side, Trajectory


class Batter(Component):
    """A batter's stats and style, at the root of a file in `batters/`. Every batter is right-handed."""

    name: Annotated[str, Field(min_length=1, max_length=60)]
    """As the menus show it."""
    blurb: str = ""
    """One line for the title screen."""
    power: Annotated[float, Field(ge=0.1, le=3)] = 1
    """A factor on exit speed."""
    contact: Annotated[float, Field(ge=0, le=5)] = 1
    """Widens the zones and the reach."""
    timing_window: Annotated[float, Field(ge=0, le=1)] = 0.11
    """The reach grows with its square root."""
    launch_bonus: Annotated[Degrees, Field(ge=-45, le=45)] = 0
    """Added to every launch angle."""
    trajectory: Trajectory = "mid"
    """Shifts every launch range."""
    side: Side = "mid"
    """Where the batter hits hardest: `pull` is left field and `push` is right."""
    curve: Annotated[float, Field(ge=0, le=5)] = 1
    """A factor on how much hits hook and slice."""
