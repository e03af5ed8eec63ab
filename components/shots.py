"""The camera angles that a hit may be shown from, and which hits get which."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from engine import Component, Degrees, Length, Seconds, Vec3
from engine.visuals import Amount, Extent

Fact = Literal[
    "fair", "home_run", "carry", "apex", "beyond_wall", "from_target", "balls", "toys", "teleports", "steers",
    "bonuses", "turns",
]  # fmt: skip


@dataclass(frozen=True, kw_only=True)
class Angle:
    """A camera angle on a hit. It looks at what it is `at`, but from the plate or the wall at the landing.

    The `toy` is the first part of the park that sends the ball on, and the `exit` is its first teleport's.
    The `bonus` is the first that the ball meets, and the `highlight` is what a replay returns to. An angle at
    the `ball` flies along with it, if there is time between the angles before and after.
    """

    at: Literal["batter", "plate", "wall", "landing", "target", "toy", "exit", "bonus", "highlight", "ball"]
    places: Annotated[tuple[Vec3, ...], Field(min_length=1)]
    """Metres from there: across toward centre field, up, and back toward the plate.

    The first that has a clear view is used, from either side. At the batter or the plate there is one
    place, as x, y and z.
    """
    fov: Annotated[Degrees, Field(ge=5, le=100)] = 46
    """While the ball is on its way."""
    spans: Extent = 1000
    """It zooms in until the picture is this high where the ball arrives."""
    headroom: Length = 0
    """It looks this far above its subject."""
    lead: Seconds = 1.4
    """How long before the ball arrives it is cut to."""
    climb: Amount = 0
    """On its way there, a travelling camera rises by this share of the ball's height."""


@dataclass(frozen=True, kw_only=True)
class Coverage:
    """How one kind of hit is shown."""

    when: dict[Fact, tuple[float, float]] = field(default_factory=dict)
    """The least and the most of each fact. Yes is 1 and no is 0."""
    live: Annotated[tuple[Angle, ...], Field(min_length=1)]
    """The camera travels from behind the plate to the first, and cuts to each of the rest."""
    replay: tuple[Angle, Angle]
    """For the contact, and for the highlight or landing."""

    def __post_init__(self) -> None:
        if any(angle.at == "ball" for angle in (self.live[0], *self.replay)):
            raise ValueError("an angle at the `ball` can only be cut to: list it in `live`, after the first")


@dataclass(frozen=True, kw_only=True)
class ShotList:
    """The file cast/cameras.yaml."""

    angles: dict[str, Angle]
    hits: Annotated[dict[str, Coverage], Field(min_length=1)]
    """The first that fits is used, or else the last."""


class LiveCamera(Component):
    """The camera that a round is seen through."""

    authored: ClassVar[bool] = False
    shots: ShotList
    eye: Vec3
    look_at: Vec3
    fov: float
    """These three are its view from behind the plate."""
    eye_in: Callable[[float], Vec3] | None = None
    """Gives where it will be in so many seconds, if this phase lasts."""
