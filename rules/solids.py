"""A park's solid things, as far as the rules care. Their geometry is behind `Shapes`."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from rules.effects import UNLESS_EMPTY
from rules.maths import Vec3

Call = Literal["in-play", "home-run", "foul", "out"]

BALL_RADIUS = 0.037


@dataclass(frozen=True)
class Prize:
    """What a target is called and pays. Several solids may be parts of one target."""

    path: str
    label: str
    coins: int


@dataclass(frozen=True)
class ParkSolid:
    """A park's collider, as the rules see it."""

    path: str
    """From the park's root, such as `Barn/Roof`."""
    surface: str
    bounce: float = 0.4
    """The share of a ball's speed into it that comes back out."""
    grip: float = 0.7
    """The share of a ball's speed along it that a bounce keeps."""
    sound: str = ""
    call: Call = "in-play"
    above_wall: bool = False
    """Whether its call is a foul pole's: only above the wall's top, but on either side of the wall."""
    label: str = ""
    """What the card says of a hit that its call decides."""
    target: Prize | None = None
    gone_with: tuple[str, ...] = ()
    """The targets that take it away as they break."""
    bonus: Prize | None = field(default=None, metadata=UNLESS_EMPTY)
    """What meeting it pays, once for each hit."""
    splash: str | None = field(default=None, metadata=UNLESS_EMPTY)
    """The effect that a ball sinks into it with, if it is a liquid."""


@dataclass(frozen=True)
class Touch:
    """A bounce."""

    time: float
    position: Vec3
    speed: float
    surface: Literal["ground", "wall", "solid", "area"]
    solid: ParkSolid | None = None
    """Which, for a solid. It has a `target` only if this touch is the one that breaks it."""
    velocity: Vec3 = field(default=(0.0, 0.0, 0.0), compare=False)
    """Coming in."""
    normal: Vec3 = field(default=(0.0, 1.0, 0.0), compare=False)


class Meeting(NamedTuple):
    """The first contact between a move and a solid."""

    solid: int
    share: float
    normal: Vec3
    velocity: Vec3 | None
    """Of the surface there, if it is a thing that moves."""


class Shapes(Protocol):
    """Answers geometric queries about a park's solids.

    It names them by index, and its clock is the park's, in seconds.
    """

    @property
    def moving(self) -> bool:
        """Whether any of them moves."""

    def within(self, bounds: Sequence[float]) -> list[int]:
        """Finds the solids that a ball could ever touch from within some bounds: the low corner, then the
        high.
        """

    def during(self, bounds: Sequence[float], since: float, until: float) -> list[int]:
        """Like `within`, but leaves out any that moves and is elsewhere between two instants."""

    def first(
        self, among: Iterable[int], start: Vec3, end: Vec3, since: float, until: float
    ) -> Meeting | None:
        """The first that a ball touches, on a straight move between two instants."""

    def touches(self, index: int, point: Vec3, clock: float) -> bool:
        """Says whether a ball is inside one, or all but against it."""

    def middle(self, indices: Iterable[int], clock: float) -> Vec3:
        """Finds the middle of some of them."""

    def near(
        self,
        arcs: NDArray[np.float64],
        asked: Sequence[tuple[NDArray[np.intp], tuple[int, ...] | None]],
        clocks: NDArray[np.float64],
        step: float,
    ) -> Iterable[tuple[int, NDArray[np.intp], NDArray[np.intp]]]:
        """Yields each solid, with the hits and moves that may touch it. Each arc starts at its own clock.

        Each thing `asked` is how many moves of each arc to look at, and which solids; None means all.
        """


def is_below(path: str, top: str) -> bool:
    """Says whether an entity's path is another's, or below it."""
    return not top or f"{path}/".startswith(f"{top}/")


@dataclass(frozen=True)
class Solids:
    """A park's solids, and which of its targets are broken by now."""

    things: tuple[ParkSolid, ...]
    shapes: Shapes
    broken: frozenset[str] = frozenset()

    @cached_property
    def targets(self) -> tuple[Prize, ...]:
        """The park's targets, broken or not."""
        return tuple(dict.fromkeys(solid.target for solid in self.things if solid.target))

    @cached_property
    def far_reaching(self) -> tuple[int, ...]:
        """The solids that count even beyond the wall: targets and foul poles."""
        return tuple(index for index, solid in enumerate(self.things) if solid.target or solid.above_wall)

    def below(self, path: str) -> tuple[int, ...]:
        """Lists those of the entity at a path, and of all below it."""
        return tuple(index for index, solid in enumerate(self.things) if is_below(solid.path, path))

    def place_of(self, target: Prize, clock: float) -> Vec3:
        """Finds the middle of a target."""
        return self.shapes.middle(
            (index for index, each in enumerate(self.things) if each.target == target), clock
        )

    def after(self, broken: Iterable[str]) -> "Solids":
        """Returns these solids with the targets at some paths broken too."""
        return replace(self, broken=self.broken.union(broken))

    def standing(self, indices: Iterable[int]) -> list[int]:
        """Leaves out those that broken targets have taken away."""
        if not self.broken:
            return list(indices)
        return [index for index in indices if self.broken.isdisjoint(self.things[index].gone_with)]

    def met(self, index: int) -> ParkSolid:
        """A solid as a ball finds it now: a target pays only once."""
        solid = self.things[index]
        return replace(solid, target=None) if solid.target and solid.target.path in self.broken else solid
