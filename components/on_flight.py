"""What an item or a boss's rule does to a hit in flight."""

from collections.abc import Iterable
from dataclasses import field
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from components.triggers import PlayKind, Triggered
from engine import Component, Length
from rules.effects import Modifier
from rules.flight_events import MOST_BALLS, FlightAct

KNOWN_AT_CONTACT = "green", "grades", "holding", "field", "toward", "launch", "mph"
"""The conditions that can be tested before a hit has come down."""

Reach = Annotated[Length, Field(ge=0, le=500)]


class OnFlight(Component):
    """A trick: one thing that is done to each ball of a hit, at one kind of event."""

    authored = False

    at: Literal["apex", "landing", "over-wall", "target", "toy", "trick"] = "apex"
    """`trick` is any event at which a special ball, a toy or an item to the left has just acted."""
    when: PlayKind = field(default_factory=PlayKind)
    cleared: bool = False
    """It acts only on a ball that is already a home run."""
    most: Annotated[int, Field(ge=1, le=8)] = 1
    """How often it may act on one ball. A ball that is split off keeps the count, so tricks cannot loop."""

    speed: Annotated[float, Field(ge=0.1, le=2)] = 1
    """A factor on the ball's speed."""
    launch: Annotated[float, Field(ge=-80, le=80)] | None = None
    """Sends it on at this many degrees above level."""
    turn: Annotated[float, Field(ge=-90, le=90)] = 0
    """Degrees to the right."""
    leap: Reach = 0
    """Moves it this far ahead at once."""
    split: Annotated[int, Field(ge=1, le=MOST_BALLS)] = 1
    """How many balls it becomes."""
    blast: Reach = 0
    """Breaks the targets within this distance."""
    seek: Literal["target", "bonus", "toy"] | None = None
    """Homes on the nearest of these beyond the wall. It sees about as far ahead as it has flown."""

    def __post_init__(self) -> None:
        for name, _ in self.when.stated:
            if name not in KNOWN_AT_CONTACT:
                raise ValueError(
                    f"'{name}' is not known in flight; 'when' takes {', '.join(KNOWN_AT_CONTACT)}"
                )
        if self.seek and (self.sends_on or self.leap):
            raise ValueError("'seek' sets the ball's course, so leave out speed, launch, turn and leap")

    @property
    def sends_on(self) -> bool:
        """Whether it changes the ball's velocity."""
        return self.speed != 1 or self.launch is not None or bool(self.turn)


def _doing_something(trick: OnFlight) -> OnFlight:
    if not (trick.sends_on or trick.leap or trick.split > 1 or trick.blast or trick.seek):
        raise ValueError("it does nothing; give it speed, launch, turn, leap, split, blast or seek")
    return trick


Trick = Annotated[OnFlight, AfterValidator(_doing_something)]


def owner_of(act: FlightAct, modifiers: Iterable[Modifier]) -> Triggered | None:
    """The item or rule on the same entity as the component that acted, which may be a mod's own."""
    entity = act.by.rpartition(":")[0]
    beside = (each.values for each in modifiers if each.id.rpartition(":")[0] == entity)
    return next((each for each in beside if isinstance(each, Triggered)), None)
