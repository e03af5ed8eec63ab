"""A pitch: one immutable value that the picture, the bat and the simulator all read."""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from functools import cached_property

from rules.decoys import Decoy
from rules.effects import AnyHooks, Effect, Modifier, overrides
from rules.maths import MPH, Vec2, Vec3, between, clamp, ease
from rules.tuning import PitchingTuning

_MOMENT = 1e-6
"""The share of the flight over which the last velocity is measured."""


@dataclass(frozen=True)
class Throw:
    """How the ball leaves the hand."""

    hand: Vec3
    """Where it starts, about 17 m along -z. The plate is the origin, +y is up and +x toward right field."""
    target: Vec2
    """Where it crosses the plate's plane."""
    mph: float
    drop: float
    """The path bows up by `drop x u x (1 - u)` metres."""
    side_break: float
    """The ball breaks toward +x: the path bows the other way by `side_break x u x (1 - u)` metres."""
    flutter: float = 0.0
    """The most that the break wanders."""
    flutter_phase: float = 0.0
    drawn: tuple[float, ...] = ()
    """The random values that a ball's `release` kept. Each ball sees only its own."""
    ring: bool = True
    """Whether the batter is shown the hint's ring."""


@dataclass(frozen=True)
class Reaction:
    """One reading of the batter's aim by a pitch in flight."""

    s: float
    aim: Vec2
    shift: Vec2
    """How far it moved the target."""


@dataclass(frozen=True)
class Pitch:
    """One pitch, from the hand to the mitt. Times are seconds since the release."""

    number: int
    """In its round, from 1."""
    kind: str
    """The pitch type, such as `fastball`."""
    throw: Throw
    tuning: PitchingTuning = field(repr=False)
    pitcher_ball: Effect | None = None
    park_ball: Effect | None = None
    stack: tuple[tuple[AnyHooks, Throw], ...] = field(default=(), compare=False, repr=False)
    """The hooks of each ball and then each modifier, with the throw as that one sees it."""
    hint_error: Vec2 = (0.0, 0.0)
    decoys: tuple[Vec2, ...] = ()
    """How far each decoy strays from the ball."""
    added_balls: tuple[Effect, ...] = ()
    """Those that were put on the ball besides its two slots."""
    modifiers: tuple[Modifier, ...] = field(default=(), repr=False)
    plain_throw: Throw | None = field(default=None, compare=False, repr=False)
    """Before any hook, if there are any."""
    decoy_plans: tuple[Decoy, ...] = field(default=(), compare=False, repr=False)
    instants: tuple[tuple[float, int], ...] = field(default=(), repr=False)
    """Each share of the flight at which the aim is read, and the place in the stack that reads it."""
    reactions: tuple[Reaction, ...] = ()
    """One for each of the instants that has passed."""
    earlier: Pitch | None = field(default=None, compare=False, repr=False)
    """The pitch that the latest reaction replaced."""

    @cached_property
    def effects(self) -> tuple[Effect, ...]:
        """The special balls: the pitcher's, the park's, then any added. One that comes twice counts once."""
        found: dict[str, Effect] = {}
        for ball in filter(None, (self.pitcher_ball, self.park_ball, *self.added_balls)):
            found.setdefault(ball.id, ball)
        return tuple(found.values())

    @property
    def primary(self) -> Effect | None:
        """The special ball that gives the pitch its colour and its cue."""
        return next(iter(self.effects), None)

    @cached_property
    def hooks(self) -> tuple[AnyHooks, ...]:
        """The hooks of the pitch's balls and modifiers, in the order that they run."""
        return tuple(hooks for hooks, _ in self.stack)

    @property
    def mph(self) -> float:
        return self.throw.mph

    @property
    def target(self) -> Vec2:
        """The point at which the pitch crosses the plate's plane."""
        return self.target_at(math.inf) if self.reactions else self.throw.target

    @property
    def next_instant(self) -> float:
        """The time at which the pitch next reads the batter's aim, or infinity."""
        passed = len(self.reactions)
        return self.instants[passed][0] * self.flight_s if passed < len(self.instants) else math.inf

    @property
    def name(self) -> str:
        """The pitch's name, such as "WIFFLE GHOST FASTBALL"."""
        return " ".join([*(effect.label for effect in self.effects), self.kind]).upper()

    @property
    def label(self) -> str:
        """The pitch's name and speed, such as "WIFFLE GHOST FASTBALL 88 MPH"."""
        return f"{self.name} {self.mph:.0f} MPH"

    @property
    def is_strike(self) -> bool:
        low, high = self.tuning.zone_heights
        return abs(self.target[0]) <= self.tuning.zone_half_width and low <= self.target[1] <= high

    @cached_property
    def flight_s(self) -> float:
        """The time at which the ball reaches the plate."""
        return -self.throw.hand[2] / (self.mph * MPH)

    @cached_property
    def caught_s(self) -> float:
        """The time at which an unhit ball reaches the mitt. One that crawls is caught where it is."""
        before, plate = self._last_moment
        speed = (plate[2] - before[2]) / (_MOMENT * self.flight_s)
        return self.flight_s + self.tuning.mitt / max(speed, self.mph * MPH / 4)

    def target_at(self, t: float) -> Vec2:
        """The point that the pitch seems to be heading for. A moved target slides as the ball swerves."""
        (x, y), (across, up) = self.throw.target, self._shift(t / self.flight_s)
        return x + across, y + up

    def position_at(self, t: float) -> Vec3:
        """The ball's position at a time.

        It is in the hand before the release, and keeps its velocity past the plate.
        """
        x, y, z = self.unfloored_at(t)
        floor = self.tuning.ball_radius
        return x, y if y > floor else floor, z

    def unfloored_at(self, t: float) -> Vec3:
        """The ball's position at a time, ignoring the ground."""
        s = t / self.flight_s
        if s <= 1:
            return self._moved(s if s > 0 else 0.0)
        return between(*self._last_moment, 1 + (s - 1) / _MOMENT)

    def depth_at(self, t: float) -> float:
        """The z of `unfloored_at`, which is all that timing a swing needs."""
        s = t / self.flight_s
        if s > 1:
            (_, _, before), (_, _, plate) = self._last_moment
            return before + (plate - before) * (1 + (s - 1) / _MOMENT)
        s = s if s > 0 else 0.0
        return self._hooked(s)[2] if self._movers else self.throw.hand[2] * (1 - s) + 0.0

    def opacity_at(self, t: float) -> float:
        s = clamp(t / self.flight_s)
        return clamp(math.prod((hooks.opacity(s, throw) for hooks, throw in self.stack), start=1.0))

    def size_at(self, t: float) -> float:
        s = clamp(t / self.flight_s)
        return math.prod((hooks.size(s, throw) for hooks, throw in self.stack), start=1.0)

    def way_at(self, t: float) -> float:
        """The share of the way that it has covered."""
        return self._way(clamp(t / self.flight_s))

    def swerve_at(self, t: float) -> Vec2:
        """How far the path hooks have moved the ball, across and up."""
        s = clamp(t / self.flight_s)
        moved, plain = self._hooked(s), self._plain(self._way(s))
        return moved[0] - plain[0], moved[1] - plain[1]

    def decoy_at(self, index: int, t: float) -> tuple[Vec3, float]:
        """A decoy's position and opacity. It leaves with the ball, peels off, and is gone by the plate."""
        s, tuning = t / self.flight_s, self.tuning
        (x, y, z), (across, up) = self.position_at(t), self.decoys[index]
        peel = ease(s, *self._decoy_plan(index).peel or tuning.decoys.peel)
        position = x + across * peel, max(y + up * peel, tuning.ball_radius), z
        return position, self.opacity_at(t) * self.decoy_left(index, s) if t >= 0 else 0.0

    def decoy_left(self, index: int, s: float) -> float:
        """How much of a decoy has yet to fade, at a share of the flight."""
        return 1 - ease(s, *self._decoy_plan(index).fade or self.tuning.decoys.fade)

    def _decoy_plan(self, index: int) -> Decoy:
        return self.decoy_plans[index] if index < len(self.decoy_plans) else Decoy(self.decoys[index])

    @cached_property
    def _last_moment(self) -> tuple[Vec3, Vec3]:
        return self._moved(1 - _MOMENT), self._moved(1.0)

    @cached_property
    def _movers(self) -> list[tuple[AnyHooks, Throw]]:
        return [each for each in self.stack if overrides(each[0], "pace") or overrides(each[0], "path")]

    def _way(self, s: float) -> float:
        for hooks, throw in self._movers:
            s = hooks.pace(s, throw)
        return s

    def _plain(self, u: float) -> Vec3:
        throw = self.throw
        (hand_x, hand_y, hand_z), (x, y) = throw.hand, throw.target
        side_break = throw.side_break
        if throw.flutter:
            side_break += throw.flutter * math.sin(
                throw.flutter_phase + math.tau * self.tuning.flutter_turns * u
            )
        left = 1 - u
        return (
            x + (hand_x - x - side_break * u) * left,
            y + (hand_y - y + throw.drop * u) * left,
            hand_z * left + 0.0,  # adding zero turns -0.0 into 0.0
        )

    def _hooked(self, s: float) -> Vec3:
        u = self._way(s)
        position = self._plain(u)
        for hooks, throw in self._movers:
            position = hooks.path(position, s, u, throw)
        return position

    def _shift(self, s: float) -> Vec2:
        across = up = 0.0
        for reaction in self.reactions:
            share = ease(s, reaction.s, 1)
            across, up = across + reaction.shift[0] * share, up + reaction.shift[1] * share
        return across, up

    def _moved(self, s: float) -> Vec3:
        if not self.reactions:
            return self._hooked(s) if self._movers else self._plain(s)
        (x, y, z), (across, up) = self._hooked(s), self._shift(s)
        return x + across, y + up, z
