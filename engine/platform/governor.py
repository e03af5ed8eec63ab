"""Finding the best quality that the machine can hold."""

from collections import deque
from statistics import median

from engine.render.quality import QUALITIES, Quality

_SOFTWARE = ("llvmpipe", "softpipe", "swiftshader", "basic render", "software")
_SLOWEST_FPS = 45
_JUDGED_S, _LEAST_FRAMES = 1.5, 5


def is_software(renderer: str) -> bool:
    """Whether GL's name for its renderer is that of one that draws on the CPU."""
    return any(name in renderer.lower() for name in _SOFTWARE)


class Governor:
    """Chooses the best quality that the machine can hold.

    Starts high and only steps down, so the picture never flickers between two levels.
    """

    def __init__(self, renderer: str) -> None:
        levels = list(QUALITIES.values())
        self._levels = deque(levels[:1] if is_software(renderer) else reversed(levels))
        self._frames: list[float] = []

    @property
    def quality(self) -> Quality:
        return self._levels[0]

    def record(self, busy_s: float, refresh_s: float) -> None:
        """Takes the time of a frame drawn at `quality`. By the median, one stall is no matter."""
        self._frames.append(busy_s)
        if len(self._frames) >= _LEAST_FRAMES and sum(self._frames) >= _JUDGED_S:
            # With vsync, a fast GPU may still spend a whole refresh waiting for a buffer.
            if median(self._frames) > max(1 / _SLOWEST_FPS, 1.3 * refresh_s) and len(self._levels) > 1:
                self._levels.popleft()
            self._frames.clear()
