"""Batters, pitchers and parks, as far as the rules care."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Literal

from rules.effects import UNLESS_EMPTY, Effect, Modifier
from rules.maths import Vec2
from rules.solids import Solids
from rules.tuning import BattingTuning
from rules.wall import WallLine

Trajectory = Literal["low", "mid", "high"]
Side = Literal["pull", "mid", "push"]
Hand = Literal["right", "left"]

_SIDES = {"pull": "PULL HITTER", "mid": "ALL FIELDS", "push": "OPPO HITTER"}


@dataclass(frozen=True)
class BallRoll:
    """One line of a park's or a pitcher's list of special balls."""

    ball: str
    chance: float
    pitches: tuple[str, ...] = ()
    """The pitch types that it rides on. None at all means every type."""
    alternate: str | None = None
    tuned: Effect | None = field(default=None, metadata=UNLESS_EMPTY)
    """The ball with this roll's own values, if it sets any."""

    def effect(self, effects: Mapping[str, Effect]) -> Effect:
        """The ball that it throws, when it does not throw its alternate."""
        return self.tuned or effects[self.ball]

    def describe(self, effects: Mapping[str, Effect]) -> str:
        """The roll in words, such as "Anti-Gravity balls: Curveballs, Sinkers (1 in 3)"."""
        labels = self.effect(effects).label + (
            f" / {effects[self.alternate].label}" if self.alternate else ""
        )
        pitches = ", ".join(f"{pitch.title()}s" for pitch in self.pitches) or "any pitch"
        return f"{labels} balls: {pitches} ({_odds(self.chance)})"


def _odds(chance: float) -> str:
    if chance in (0, 1):
        return "always" if chance else "never"
    if chance <= 0.1:
        return f"1 in {1 / chance:.0f}"
    nearest = Fraction(chance).limit_denominator(10)
    return f"{nearest.numerator} in {nearest.denominator}"


@dataclass(frozen=True)
class BatterSpec:
    """A batter's stats and style, for the rules."""

    id: str
    name: str
    power: float
    """A factor on exit speed, near 1."""
    contact: float
    """A factor on the width of the zones and on the reach, near 1."""
    timing_window: float
    """Near 0.11. The reach grows with its square root."""
    launch_bonus: float
    """Degrees added to every launch."""
    trajectory: Trajectory
    """`low`, `mid` or `high`."""
    side: Side
    """Where the batter hits hardest: `pull`, `mid` or `push`."""
    curve: float
    """A factor on how much hits hook and slice."""
    blurb: str
    modifiers: tuple[Modifier, ...] = field(default=(), metadata=UNLESS_EMPTY)
    """The batter's own, and then the items from left to right."""

    def style(self, tuning: BattingTuning) -> str:
        """The batter's style in words, such as "HIGH TRAJECTORY - PULL HITTER"."""
        style = f"{self.trajectory.upper()} TRAJECTORY - {_SIDES[self.side]}"
        return f"{style} - SUPER CURVE" if self.curve >= tuning.super_curve else style


@dataclass(frozen=True)
class PitcherSpec:
    """What a pitcher throws, for the rules."""

    id: str
    name: str
    hand: Hand
    speed: float
    mix: tuple[tuple[str, float], ...]
    strikes: float
    balls: tuple[BallRoll, ...]
    decoys: int
    blurb: str
    modifiers: tuple[Modifier, ...] = field(default=(), metadata=UNLESS_EMPTY)


@dataclass(frozen=True)
class ParkSpec:
    """A park's air, wall and balls, for the rules."""

    id: str
    name: str
    gravity: float
    """A factor on a hit's gravity."""
    air: float
    """A factor on the air's density."""
    wind: Vec2
    """The air's velocity along x and z."""
    wall: WallLine
    balls: tuple[BallRoll, ...]
    pitcher: str
    boss: str
    blurb: str
    modifiers: tuple[Modifier, ...] = field(default=(), metadata=UNLESS_EMPTY)
    solids: Solids | None = field(default=None, metadata=UNLESS_EMPTY)
    """Its colliders, if it has any."""
    areas: Solids | None = field(default=None, metadata=UNLESS_EMPTY)
    """Its areas, which a hit enters and does not bounce off."""
    tour_factor: float | None = field(default=None, metadata=UNLESS_EMPTY)
    """The factor on its scores in a Tour, if it states one."""

    def after(self, broken: frozenset[str]) -> "ParkSpec":
        """Gives the park once the targets at some paths have broken."""
        if not broken or self.solids is None:
            return self
        return replace(self, solids=self.solids.after(broken), areas=self.areas and self.areas.after(broken))
