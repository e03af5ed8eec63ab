"""The display's true rate, of which GLFW tells only a whole number."""

_USUAL_HZ = (24, 30, 48, 50, 60, 72, 75, 85, 90, 100, 120, 144, 165, 180, 240, 360)
_TELEVISION = 1000 / 1001
_MEASURED_OVER_S = 2.0
_LONGEST_GAP_S = 1.0
_OFF_BEAT = 0.25


def likely_period(whole_hz: int) -> float:
    """Windows drops the fraction, so its 59 Hz is 59.94. A rate of 0 means that the system does not know."""
    if whole_hz <= 1:
        return 1 / 60
    return 1 / ((whole_hz + 1) * _TELEVISION if whole_hz + 1 in _USUAL_HZ else whole_hz)


class RefreshMeter:
    """Measures a display's time between pictures, from the instants at which swaps stopped blocking."""

    def __init__(self, stated_s: float) -> None:
        self.stated_s = self.period_s = stated_s
        self._first = self._latest = float("-inf")
        self._refreshes = 0

    def note(self, time: float) -> None:
        """Takes an instant at which the display began a picture. Some may be left out."""
        gap, self._latest = time - self._latest, time
        count = gap / self.period_s
        if gap > _LONGEST_GAP_S or abs(count - round(count)) > _OFF_BEAT:
            self._first, self._refreshes = time, 0
            return
        self._refreshes += round(count)
        if (span := time - self._first) >= _MEASURED_OVER_S:
            rate = self._refreshes / span
            # A swap that is only slow, as in software, blocks too, but to no display's rate.
            if abs(rate - 1 / self.stated_s) < 1:
                self.period_s = 1 / rate
