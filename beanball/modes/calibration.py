"""Finds the latency offset from how late a player's presses are."""

from collections import deque
from collections.abc import Sequence
from statistics import median

from beanball.shop.equip import items_of
from beanball.storage.settings import LATENCY_LIMIT_MS, Settings
from beanball.swinglog.habits import Spread
from rules.play import Play
from rules.setup import RoundSetup

CALIBRATION_SWINGS = 10
_WATCHED_SWINGS = 20
_MISTIMED_SWINGS = 8
"""So many in a row, all too late or all too early to stay fair, are not a style of hitting."""
_SMALLEST_CORRECTION_MS = 12
_STEADY_WITHIN_MS, _STEADY_SHARE = 60, 0.8
"""A casual player's presses, which scatter by 35 ms, nearly always pass."""


def is_steady(late_ms: Sequence[float]) -> bool:
    """Whether the presses, but for a wild one or two, are close enough together to show a lag."""
    middle = median(late_ms)
    return sum(abs(ms - middle) <= _STEADY_WITHIN_MS for ms in late_ms) >= _STEADY_SHARE * len(late_ms)


def calibrated_offset(late_ms: Sequence[float], offset_ms: float) -> float:
    """The offset that centres presses made with `offset_ms`. The median ignores a wild swing or two."""
    return max(-LATENCY_LIMIT_MS, min(LATENCY_LIMIT_MS, round(offset_ms + median(late_ms))))


def suggested_offset(late_ms: Sequence[float], offset_ms: float) -> float | None:
    """A larger offset if the latest presses are steadily late. Lag never makes a press early."""
    recent = late_ms[-_WATCHED_SWINGS:]
    if len(recent) < _WATCHED_SWINGS or not (
        is_steady(recent) and Spread.of(recent).leans(_SMALLEST_CORRECTION_MS)
    ):
        return None
    better = calibrated_offset(recent, offset_ms)
    return better if better > offset_ms else None


def rewards_right_field(setup: RoundSetup) -> bool:
    """Whether the batter carries an item that gives a reason to swing late."""
    return any(item.build == "oppo" or any(low > 0 for low, _ in item.sectors) for item in items_of(setup))


class Calibration:
    """Measures the latency offset over a few swings. Only the timing counts, so a miss will do."""

    def __init__(self, offset_ms: float) -> None:
        self._offset_ms = offset_ms
        self.late_ms: list[float] = []

    def hear(self, play: Play) -> None:
        if play.swing and self.left:
            self.late_ms.append(play.swing.late_ms)

    @property
    def left(self) -> int:
        return CALIBRATION_SWINGS - len(self.late_ms)

    @property
    def offset(self) -> float | None:
        """The latency offset that was measured. None until enough steady swings are in."""
        return (
            None
            if self.left or not is_steady(self.late_ms)
            else calibrated_offset(self.late_ms, self._offset_ms)
        )


class LatencyWatch:
    """Watches ordinary play for timing that a slow screen would explain, and the player's aim would not."""

    def __init__(self) -> None:
        self._raw_ms: deque[float] = deque(maxlen=_WATCHED_SWINGS)
        """How late each press would have been with no offset, so that a change of offset spoils none."""
        self._mistimed_ms: deque[float] = deque(maxlen=_MISTIMED_SWINGS)
        """The unbroken run of presses that were too late, or too early, for a fair ball."""
        self._mistimed_with = 0.0
        """The offset that those were made with."""
        self._declined = self._declined_urgent = False

    def hear(self, play: Play, setup: RoundSetup, settings: Settings) -> None:
        if not (swing := play.swing) or settings.timing_assist or settings.game_speed != 1:
            return
        run, offset = self._mistimed_ms, settings.latency_ms
        if swing.on_time or offset != self._mistimed_with or (run and run[-1] * swing.late_ms < 0):
            run.clear()
        if not swing.on_time:
            run.append(swing.late_ms)
            self._mistimed_with = offset
        if swing.hold[0] <= 0 and not rewards_right_field(setup):
            self._raw_ms.append(swing.late_ms + offset)

    def urgent_offer(self, offset_ms: float) -> float | None:
        """A better offset for a player whose timing is costing every swing."""
        run = self._mistimed_ms
        if self._declined_urgent or len(run) < _MISTIMED_SWINGS or offset_ms != self._mistimed_with:
            return None
        # Early presses can come from an offset that is too large, but not from the screen.
        better = max(calibrated_offset(run, offset_ms), min(offset_ms, 0))
        return better if is_steady(run) and better != offset_ms else None

    def offer(self, offset_ms: float) -> float | None:
        if (urgent := self.urgent_offer(offset_ms)) is not None or self._declined:
            return urgent
        return suggested_offset([ms - offset_ms for ms in self._raw_ms], offset_ms)

    def decline(self) -> None:
        """A player who turns down a small correction is still asked once they miss everything."""
        self._declined = True
        self._declined_urgent |= self.urgent_offer(self._mistimed_with) is not None
