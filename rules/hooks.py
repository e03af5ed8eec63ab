"""The ways in which a special ball, or a shop item, may bend the rules."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from rules.luck import Luck
from rules.maths import Vec3

if TYPE_CHECKING:
    from rules.pitch import Throw
    from rules.play import Award, Play
    from rules.swing import Hit, Swing


class Hooks:
    """Override only what you need. A hook must be pure: it is called for any instant, in any order.

    `s` is the share of the flight's time that has gone, and `u` the share of the way to the plate.
    """

    def release(self, throw: Throw, luck: Luck) -> Throw:
        """Changes the speed, drop or break. Keep any random values in `drawn`, for the later hooks."""
        return throw

    def pace(self, s: float, throw: Throw) -> float:
        """Turns a share of the time into a share of the way. It must rise from 0 to 1."""
        return s

    def path(self, position: Vec3, s: float, u: float, throw: Throw) -> Vec3:
        """Moves the position so far. It must leave it alone at the hand and at the plate."""
        return position

    def opacity(self, s: float, throw: Throw) -> float:
        """How solid the ball looks, from 0 to 1."""
        return 1.0

    def size(self, s: float, throw: Throw) -> float:
        """How large the ball looks, as a factor."""
        return 1.0

    def reach(self, reach: float) -> float:
        """Changes how many metres from the barrel the bat still meets the ball."""
        return reach

    def contact(self, hit: Hit, swing: Swing) -> Hit:
        """Changes the hit that comes off the bat."""
        return hit

    def force(self, t: float, position: Vec3, velocity: Vec3) -> Vec3:
        """An extra acceleration in m/s^2 on a hit in the air, `t` seconds after contact."""
        return 0.0, 0.0, 0.0

    def outcome(self, play: Play) -> Award:
        """Changes what any play pays and costs. `play.award` is the award so far."""
        return play.award


def overriding(name: str, hooks: Iterable[Hooks]) -> list[Hooks]:
    """Those that have a hook of their own called `name`."""
    return [each for each in hooks if getattr(type(each), name) is not getattr(Hooks, name)]


@dataclass(frozen=True)
class Effect:
    """A special ball, as a pitch carries it."""

    id: str
    label: str
    tint: Vec3
    cue_pitch: float
    hooks: Hooks = field(compare=False, repr=False)


def late_pace(s: float, at: float, late_speed: float) -> float:
    """A pace that changes by the factor `late_speed` at the share `at`, and still arrives on time."""
    return (min(s, at) + max(s - at, 0) * late_speed) / (at + (1 - at) * late_speed)
