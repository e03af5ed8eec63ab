"""Finding the best quality that the machine can hold."""

from collections import deque
from statistics import median

from engine.render.quality import QUALITIES, Quality

_SOFTWARE = ("llvmpipe", "softpipe", "swiftshader", "basic render", "software")
_SLOWEST_FPS = 45
_BUSY_SHARE = 1 / 3
"""With less of a slow frame spent on work, something else holds it back, and a lower quality is no help."""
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
        self._frames: list[tuple[float, float]] = []

    @property
    def quality(self) -> Quality:
        return self._levels[0]

    def record(self, busy_s: float, frame_s: float, due_s: float) -> None:
        """Takes a frame at `quality`: how long it took to draw, and to show, and should have taken.

        With vsync, a frame that only just misses a refresh is shown a whole one later, so it is the second
        time that counts. By the median, one stall is no matter.
        """
        self._frames.append((busy_s, frame_s))
        if len(self._frames) >= _LEAST_FRAMES and sum(frame for _, frame in self._frames) >= _JUDGED_S:
            busy_s, frame_s = map(median, zip(*self._frames, strict=True))
            slow = frame_s > max(1 / _SLOWEST_FPS, 1.3 * due_s)
            if slow and busy_s > _BUSY_SHARE * frame_s and len(self._levels) > 1:
                self._levels.popleft()
            self._frames.clear()
