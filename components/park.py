"""What makes one park play differently from another."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from engine import Component, Degrees, Id, Speed, one_of

PitcherId = Annotated[Id, one_of("pitcher")]


@dataclass(frozen=True, kw_only=True)
class Wind:
    """A steady, level wind."""

    speed: Annotated[Speed, Field(ge=0, le=15)] = 0
    """Metres a second."""
    toward: Annotated[Degrees, Field(ge=-360, le=360)] = 0
    """The field angle that it blows toward: 0 is out to centre, -90 across to the left, 180 straight in."""


class Park(Component):
    """A park's name, air and pitchers. Gravity, air and wind act on hits only."""

    name: Annotated[str, Field(min_length=1, max_length=60)]
    """As the cards and menus show it."""
    blurb: str = ""
    """One line for the ballpark card."""
    gravity: Annotated[float, Field(ge=0.3, le=3)] = 1
    """A factor on gravity."""
    air: Annotated[float, Field(ge=0, le=3)] = 1
    """A factor on the air's density."""
    wind: Wind = Wind()
    """Still, unless set."""
    pitcher: PitcherId
    """The regular pitcher."""
    boss: PitcherId | None = None
    """Who pitches after the regular. With none, the regular pitches again."""
    tour_factor: Annotated[float, Field(ge=0.1, le=100)] | None = None
    """A factor on its scores in a Tour. With none, a bot's trial of the park sets it."""
