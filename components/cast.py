"""The parts that the beans play. They act out what the rules decide, and change none of it."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from engine import Color, Component, Degrees, Length, Node, Share, Speed, Vec3
from rules.maths import between, bracket

PLANNED_S = 0.02
"""Nobody reacts to a hit sooner than this, which keeps their planning out of the busy frame of contact."""

Facing = float | Literal["ball", "camera", "plate"]
"""A number is a yaw in degrees."""


class BatterBody(Component):
    """The bean that is seen to bat."""

    authored: ClassVar[bool] = False
    home: Vec3
    """Where it stands while the aim is in the middle."""


class PitcherBody(Component):
    """The bean that is seen to pitch."""

    authored: ClassVar[bool] = False


class CatcherBody(Component):
    """The bean that takes each pitch that is not hit."""

    authored: ClassVar[bool] = False


class Fan(Component):
    """The spectator who ends up with a home-run ball. It is hidden until there is one."""

    authored: ClassVar[bool] = False
    size: float
    """Unless the crowd round it is larger."""
    another: Callable[[], Node] | None = None
    """Spawns one more, for another home run of a split hit. Those that it spawns have none."""


@dataclass(frozen=True, kw_only=True)
class Position:
    """A fielder's position in any park, and its abilities."""

    angle: Annotated[Degrees, Field(ge=-45, le=45)]
    """A field angle."""
    share: Share
    """Of the way to the wall."""
    at_most: Length = math.inf
    """From the plate, however far the wall is."""
    speed: Annotated[Speed, Field(gt=0)]
    size: Annotated[float, Field(gt=0)]
    skin: Color


class Fielder(Component):
    """A bean that goes after hits."""

    authored: ClassVar[bool] = False
    home: Vec3
    speed: float


@dataclass(frozen=True)
class Act:
    """One move of a routine. It lasts until the next starts."""

    move: str
    start: float
    faces: Facing = "ball"
    cue: float | None = None
    """The instant of the move's time 0, such as a catch. Without one, the move loops from `start`."""


class Routine(Component):
    """The moves that a fielder or a fan makes for one hit. Times are seconds since the contact."""

    authored: ClassVar[bool] = False
    times: tuple[float, ...] = (0, 1)
    places: tuple[Vec3, ...]
    """Where it is at each of `times`. It goes straight from each to the next."""
    acts: tuple[Act, ...] = ()
    """Before the first, it stands ready."""
    settled_s: float = math.inf
    """From then on it stands quite still."""
    takes: bool = False
    """Whether it is the one who takes the ball."""
    ball: int = 0
    """The number of the ball that it goes for or watches."""

    def place_at(self, t: float) -> Vec3:
        index, share = bracket(self.times, t)
        return between(self.places[index], self.places[index + 1], share)

    def then(self, t: float, rest: "Routine") -> "Routine":
        """Joins this routine up to a time to another, which starts from where this one is by then."""
        before = [(time, place) for time, place in zip(self.times, self.places, strict=True) if time < t]
        after = [(time, place) for time, place in zip(rest.times, rest.places, strict=True) if time > t]
        times, places = zip(*before, (t, self.place_at(t)), *after, strict=True)
        acts = *(act for act in self.acts if act.start < t), *rest.acts
        return replace(rest, times=times, places=places, acts=acts)
