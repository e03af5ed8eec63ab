"""What a drill may ask of a play, and what to tell a batter who fell short of it."""

import math
from collections.abc import Iterator
from typing import Literal

from rules.maths import FOOT, Vec2
from rules.play import Play, Result
from rules.swing import Swing, Zone
from rules.tuning import Table

_HELD = 0.5
_HOLDS: dict[str, Vec2] = {"lift": (0, 1), "drive": (0, -1), "left": (-1, 0), "right": (1, 0)}
_RESULTS = {
    Result.HOME_RUN: "TOO FAR",
    Result.SAFE: "IT STAYED IN THE PARK",
    Result.OUT: "IT STAYED IN THE PARK",
    Result.FOUL: "FOUL",
    Result.WHIFF: "MISSED",
    Result.STRIKE: "TAKE A SWING",
    Result.BALL: "TAKE A SWING",
}


class Span(Table):
    """The values from `least` to `most`. Either may be left out."""

    least: float = -math.inf
    most: float = math.inf

    def __post_init__(self) -> None:
        if self.least > self.most:
            raise ValueError("'least' is more than 'most'")

    def fault(self, value: float, too_little: str, too_much: str) -> str:
        return too_little if value < self.least else too_much if value > self.most else ""


class Conditions(Table):
    """A play meets these if it meets all that are given."""

    holding: Literal["lift", "drive", "left", "right"] | None = None
    late_ms: Span | None = None
    """Negative is early."""
    zones: tuple[Zone, ...] = ()
    green: bool = False
    launch: Span | None = None
    """Degrees above level."""
    direction: Span | None = None
    """Degrees as it leaves the bat: 0 is centre field, and -45 the left-field line."""
    feet: Span | None = None
    results: tuple[Result, ...] = ()

    @property
    def hold(self) -> Vec2:
        """What a batter holds to meet them."""
        return _HOLDS.get(self.holding or "", (0, 0))

    def fault(self, play: Play) -> str:
        """The first thing that was wrong with a play, in a few words. Empty if it meets them."""
        return next(filter(None, self._faults(play)), "")

    def _faults(self, play: Play) -> Iterator[str]:
        swing, hit, flight = play.swing, play.hit, play.flight
        of_the_hit = self.zones or self.green or self.launch or self.direction or self.feet
        if swing and not play.pitch.is_strike:
            yield "LET THAT ONE GO"
        if swing is None:
            yield "TAKE A SWING" if of_the_hit or self.holding or self.late_ms else ""
        else:
            if self.holding and swing.hold[0] * self.hold[0] + swing.hold[1] * self.hold[1] < _HELD:
                yield f"KEEP HOLDING {self.holding.upper()}"
            if self.late_ms:
                yield self.late_ms.fault(swing.late_ms, *[_timing(swing)] * 2)
            if swing.contact is None:
                missed = _aim(swing) if swing.on_time else _timing(swing)
                yield missed if of_the_hit or (self.results and play.result not in self.results) else ""
            elif self.zones and swing.contact.zone not in self.zones:
                yield _aim(swing)
            elif self.green and not swing.contact.green:
                yield _timing(swing) if swing.contact.zone is Zone.PERFECT else _aim(swing)
        if hit and flight:
            for span, value, words in (
                (self.launch, hit.launch, ("TOO LOW", "TOO HIGH")),
                (self.direction, hit.direction, ("TOO FAR LEFT", "TOO FAR RIGHT")),
                (self.feet, flight.distance / FOOT, ("TOO SHORT", "TOO FAR")),
            ):
                yield span.fault(value, *words) if span else ""
        if self.results and play.result not in self.results:
            yield _RESULTS[play.result]


def _timing(swing: Swing) -> str:
    return f"{abs(swing.late_ms):.0f} MS {'LATE' if swing.late_ms > 0 else 'EARLY'}"


def _aim(swing: Swing) -> str:
    if abs(swing.under) > swing.reach:
        return "AIM HIGHER" if swing.under > 0 else "AIM LOWER"
    return "AIM FURTHER RIGHT" if swing.along > 0 else "AIM FURTHER LEFT"
