"""The shape of scenes/ceremony/script.yaml."""

from dataclasses import dataclass

from components.pose import Moves
from engine import Vec3
from engine.maths.vector import shifted


@dataclass(frozen=True, kw_only=True)
class CeremonyShot:
    """A camera that glides from the first of each pair of points to the second."""

    at: float = 0
    seconds: float | None = None
    """How long the glide takes. Left out, the whole shot."""
    eye: tuple[Vec3, Vec3]
    look_at: tuple[Vec3, Vec3]
    fov: float
    caption: str = ""
    """It may name `{batter}`, and `{beaten}`, such as "3 PITCHERS"."""
    along_the_line: bool = False
    """It glides in along a full rank of pitchers, so it starts nearer the podium for a shorter one."""


@dataclass(frozen=True, kw_only=True)
class Fall:
    """How the trophy comes down to the champion's hands."""

    height: float
    seconds: float


@dataclass(frozen=True, kw_only=True)
class Line:
    """The line-up of pitchers, to the podium's right. Every other one is mirrored to its left."""

    first: Vec3
    step: Vec3
    length: int
    behind: Vec3
    """From one rank to the next."""

    def filled(self, count: int) -> float:
        """How far along both sides so many pitchers reach, from 0 at its first place to 1."""
        return min(max(count // 2 - 1, 0) / max(self.length - 1, 1), 1)

    def place(self, index: int) -> Vec3:
        rank, along = divmod(index // 2, self.length)
        x, y, z = shifted(shifted(self.first, self.step, along), self.behind, rank)
        return x * (-1) ** index, y, z


@dataclass(frozen=True, kw_only=True)
class Sky:
    """The box that rockets burst in, and how often one does."""

    centre: Vec3
    size: Vec3
    every_s: float


@dataclass(frozen=True, kw_only=True)
class CeremonyScript:
    """What happens when in the ceremony, and where everybody stands."""

    lift_s: float
    length_s: float
    drop: Fall
    line: Line
    sky: Sky
    shots: tuple[CeremonyShot, ...]
    still: CeremonyShot
    beside_figures: CeremonyShot
    moves: Moves
    before: tuple[str, ...]
    after: tuple[str, ...]
