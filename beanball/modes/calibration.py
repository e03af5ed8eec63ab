"""Finds the latency offset from how late a player's presses are."""

from collections.abc import Sequence
from math import sqrt
from statistics import median

from beanball.storage.settings import LATENCY_LIMIT_MS

CALIBRATION_SWINGS = 10
_WATCHED_SWINGS = 20
_SMALLEST_CORRECTION_MS = 12
_STANDARD_ERRORS = 3
# For Gaussian errors: the median's standard error is this x the median deviation / sqrt(count).
_MEDIAN_ERROR = 1.2533 * 1.4826


def calibrated_offset(late_ms: Sequence[float], offset_ms: float) -> float:
    """The offset that centres presses made with `offset_ms`. The median ignores a wild swing or two."""
    return max(-LATENCY_LIMIT_MS, min(LATENCY_LIMIT_MS, round(offset_ms + median(late_ms))))


def suggested_offset(late_ms: Sequence[float], offset_ms: float) -> float | None:
    """A better offset if the latest presses are steadily late or early, and not merely scattered."""
    recent = late_ms[-_WATCHED_SWINGS:]
    if len(recent) < _WATCHED_SWINGS:
        return None
    middle = median(recent)
    error = _MEDIAN_ERROR * median(abs(each - middle) for each in recent) / sqrt(len(recent))
    if abs(middle) < max(_SMALLEST_CORRECTION_MS, _STANDARD_ERRORS * error):
        return None
    better = calibrated_offset(recent, offset_ms)
    return None if better == offset_ms else better
