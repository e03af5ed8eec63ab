"""What a player's swings add up to. The chart draws this, and so does the game's own page."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from pathlib import Path

import numpy as np

from beanball.swinglog.layout import waiting_file
from beanball.swinglog.reader import LoggedSwing, latest_swings
from beanball.swinglog.writer import OWN_LOG
from rules.maths import clamp
from rules.play import Result

TIMING_SPAN_MS = 100
BIN_MS = 10
_RECENT_SWINGS = 300
_DEVIATION_PER_MEDIAN = 1.4826
"""For Gaussian errors, the deviation is this times the median distance from the middle."""
_STANDARD_ERRORS = 3


class SwingKind(StrEnum):
    """How the chart groups swings, best first."""

    GREEN = "GREEN"
    HOME_RUN = "Home run"
    IN_PLAY = "Out or foul"
    MISS = "Miss"


COLORS = {
    SwingKind.GREEN: "#3ddc84",
    SwingKind.HOME_RUN: "#ffd23f",
    SwingKind.IN_PLAY: "#6f9bd8",
    SwingKind.MISS: "#ff6b81",
}


def kind_of(swing: LoggedSwing) -> SwingKind:
    return _kind(swing.green, swing.result)


def _kind(green: bool, result: Result) -> SwingKind:
    if green:
        return SwingKind.GREEN
    return {Result.HOME_RUN: SwingKind.HOME_RUN, Result.WHIFF: SwingKind.MISS}.get(result, SwingKind.IN_PLAY)


@dataclass(frozen=True)
class Spread:
    """A middle and a deviation, both from medians, so that a wild swing or two changes neither."""

    middle: float
    deviation: float
    count: int

    @classmethod
    def of(cls, values: Sequence[float]) -> "Spread":
        array = np.asarray(values)
        middle = float(np.median(array))
        return cls(middle, _DEVIATION_PER_MEDIAN * float(np.median(abs(array - middle))), len(array))

    def leans(self, least: float) -> bool:
        """Whether the middle is at least this far from zero, and further than chance would put it."""
        error = 1.2533 * self.deviation / self.count**0.5  # a median's standard error
        return bool(abs(self.middle) >= max(least, _STANDARD_ERRORS * error))


@dataclass(frozen=True)
class Habits:
    """Sums up a player's timing and aim, and advises on both."""

    swings: Sequence[LoggedSwing]
    """Oldest first. There is at least one."""

    @cached_property
    def timing(self) -> Spread:
        return Spread.of([swing.late_ms for swing in self.swings])

    @cached_property
    def along(self) -> Spread:
        return Spread.of([swing.along_cm for swing in self.swings])

    @cached_property
    def under(self) -> Spread:
        return Spread.of([swing.under_cm for swing in self.swings])

    @cached_property
    def green_share(self) -> float:
        return sum(swing.green for swing in self.swings) / len(self.swings)

    @cached_property
    def home_run_share(self) -> float:
        return sum(swing.result is Result.HOME_RUN for swing in self.swings) / len(self.swings)

    @property
    def headline(self) -> str:
        count = f"{len(self.swings):,} swing{'s' * (len(self.swings) != 1)}"
        return f"{count}, {self.home_run_share:.0%} home runs, {self.green_share:.0%} GREEN"

    def timing_bins(self) -> dict[int, dict[SwingKind, int]]:
        """How many swings of each kind were about so many ms late. The two end bins hold all beyond them."""
        bins = {ms: dict.fromkeys(SwingKind, 0) for ms in range(-TIMING_SPAN_MS, TIMING_SPAN_MS + 1, BIN_MS)}
        counts = Counter((round(swing.late_ms / BIN_MS), swing.green, swing.result) for swing in self.swings)
        for (place, green, result), count in counts.items():
            bins[int(clamp(place * BIN_MS, -TIMING_SPAN_MS, TIMING_SPAN_MS))][_kind(green, result)] += count
        return bins

    @property
    def timing_advice(self) -> str:
        late = self.timing.middle
        if not self.timing.leans(6):
            return "You are not steadily early or late."
        if late < 0:
            return f"You swing {-late:.0f} ms early, which pulls the ball to left field."
        return f"You swing {late:.0f} ms late. Press sooner, or calibrate."

    @property
    def aim_advice(self) -> str:
        along, under = self.along.middle, self.under.middle
        moves = []
        if self.along.leans(1.5):
            moves.append(f"{abs(along):.0f} cm further {'right' if along > 0 else 'left'}")
        if self.under.leans(2.5):
            moves.append(f"{abs(under):.0f} cm {'higher' if under > 0 else 'lower'}")
        return f"Aim {' and '.join(moves)}." if moves else "Your aim has no steady lean."


def recent_habits(user_folder: Path) -> Habits | None:
    """Works out the player's habits from their swing log.

    Returns None if they have never swung. Raises UserError if the log is unreadable.
    """
    log = user_folder / OWN_LOG
    swings = latest_swings(log, _RECENT_SWINGS) if log.is_file() or waiting_file(log).is_file() else []
    return Habits(swings) if swings else None
