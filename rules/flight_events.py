"""What can happen to a hit in flight, and what a hook may answer."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal

from rules.maths import Vec2, Vec3
from rules.swing import TEST_SWING, Hit, Swing

MOST_BALLS = 8
"""In one hit, the hit itself included."""
MOST_EVENTS = 200
"""Raised for one hit, over all its balls. After them, no hook is asked and every ball flies on."""

EventKind = Literal["apex", "touch", "enter", "over-wall", "moment", "steer"]


@dataclass(frozen=True, kw_only=True)
class FlightEvent:
    """Tells `on_flight` of something that is happening to one ball of a hit."""

    kind: EventKind
    """`apex`, `touch`, `enter`, `over-wall`, `moment` or `steer`."""
    t: float
    """Seconds since contact."""
    position: Vec3
    """Metres from the plate: +x is toward right field, +y is up, and centre field is along -z."""
    velocity: Vec3
    """In m/s. At a touch it is the velocity coming in. It includes any earlier hook's `Redirect`."""
    ball: int = 0
    """0 for the hit itself, and from 1 for those split off."""
    path: str = ""
    """The entity that it touched or entered, such as `Barn/Roof`. Empty for the ground and the wall."""
    surface: str = ""
    """What it touched: `ground`, `wall`, or a collider's surface, such as `water`."""
    normal: Vec3 = (0.0, 1.0, 0.0)
    """The way that the surface faces, at a touch or an entry."""
    hold: Vec2 = (0.0, 0.0)
    """The keys held at a `steer`: x is right and y is up, each from -1 to 1."""
    touches: int = 0
    """How many touches this ball has had before this event."""
    live: bool = True
    """Whether its call is still open. A ball that has cleared the wall or bounced freely keeps its call."""
    on_the_fly: bool = True
    """Whether its distance is still open: it has not bounced freely or been stopped."""
    note: Any = None
    """At a `moment` that a `Later` asked for, what that `Later` was given."""
    turns: tuple["FlightChange", ...] = field(default=(), repr=False)
    """What hooks have done to this ball so far, oldest first."""
    acts: tuple["FlightAct", ...] = field(default=(), repr=False)
    """Who has acted on this ball so far, oldest first, earlier hooks at this event included."""
    position_at: Callable[[float], Vec3] = field(default=lambda _: (0.0, 0.0, 0.0), repr=False, compare=False)
    """Gives where this ball was at any earlier time."""
    hit: Hit = field(repr=False)
    """How the hit left the bat."""
    swing: Swing = field(default=TEST_SWING, repr=False)
    """The swing that made it. A test hit, as in `lab hit`, is given one that is GREAT and on time."""


@dataclass(frozen=True)
class Redirect:
    """Moves this ball, or changes its velocity, or both. What is left out stays as the event has it."""

    position: Vec3 | None = None
    velocity: Vec3 | None = None
    seconds: float = 0
    """How long it takes to get there, straight and through anything. With no `position` it hovers."""
    note: Any = None
    """Is kept on the turn, so that later events and `dress_hit` can tell one turn from another."""


@dataclass(frozen=True)
class Split:
    """Adds a ball, which leaves this one's place at a velocity of its own."""

    velocity: Vec3


@dataclass(frozen=True)
class Stop:
    """Brings this ball to rest where it is."""


@dataclass(frozen=True)
class Break:
    """Breaks a standing target, and pays for it, as a hit on it would."""

    path: str


@dataclass(frozen=True)
class Later:
    """Asks for a `moment` for this ball, some seconds from now. It comes even to a ball at rest."""

    seconds: float
    note: Any = None
    """Comes back as `event.note`."""


Answer = Redirect | Split | Stop | Break | Later


@dataclass(frozen=True)
class FlightChange:
    """Records where a hook changed a ball's flight, for whatever shows it."""

    time: float
    kind: Literal["redirect", "split", "stop"]
    position: Vec3
    to: Vec3
    """Where the ball went on from. It differs from `position` only after a teleport."""
    by: str
    """The id of the ball, part, rule or item whose hook it was."""
    seconds: float = 0
    """How long it took to get to `to`."""
    note: Any = field(default=None, hash=False)
    """What its `Redirect` was given."""

    @property
    def until(self) -> float:
        """When it flew on."""
        return self.time + self.seconds


@dataclass(frozen=True)
class FlightAct:
    """Records that one hook acted at one event. Its moments and steers after the first do not count again."""

    time: float
    position: Vec3
    by: str
    """The id of the ball, part, rule or item whose hook it was."""
    by_a_toy: bool = False
    broke: bool = False
    """Whether it broke a target."""


@dataclass(frozen=True)
class Dropped:
    """Records something that a hook asked for and did not get, for `check-ball` to report."""

    hooks: type
    why: str
    at_a_limit: bool = False
    """True if it was a fair thing to ask, but the hit had run out of balls, events or time."""
