"""Finds the latency offset from how late a player's presses are."""

from collections import deque
from collections.abc import Sequence
from statistics import median

from beanball.storage.settings import LATENCY_LIMIT_MS, Settings
from beanball.swinglog.habits import Spread
from rules.play import Play

CALIBRATION_SWINGS = 10
_WATCHED_SWINGS = 20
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
    """A better offset if the latest presses are steadily late or early, and not merely scattered."""
    recent = late_ms[-_WATCHED_SWINGS:]
    if len(recent) < _WATCHED_SWINGS or not (
        is_steady(recent) and Spread.of(recent).leans(_SMALLEST_CORRECTION_MS)
    ):
        return None
    better = calibrated_offset(recent, offset_ms)
    return None if better == offset_ms else better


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
        """None until enough swings are in, and if they are not steady."""
        return (
            None
            if self.left or not is_steady(self.late_ms)
            else calibrated_offset(self.late_ms, self._offset_ms)
        )


class LatencyWatch:
    """Watches ordinary play for a steady lean in the timing."""

    def __init__(self) -> None:
        self._raw_ms: deque[float] = deque(maxlen=_WATCHED_SWINGS)
        """How late each press would have been with no offset, so that a change of offset spoils none."""
        self._declined = False

    def hear(self, play: Play, settings: Settings) -> None:
        if play.swing and not settings.timing_assist and settings.game_speed == 1:
            self._raw_ms.append(play.swing.late_ms + settings.latency_ms)

    def offer(self, offset_ms: float) -> float | None:
        return (
            None if self._declined else suggested_offset([ms - offset_ms for ms in self._raw_ms], offset_ms)
        )

    def decline(self) -> None:
        self._declined = True
