"""Finding the best quality that the machine can hold."""

import math
from collections import deque
from statistics import median

from engine.render.context import is_software
from engine.render.quality import QUALITIES, SCENE_SCALES, Quality

_SLOWEST_FPS = 45
_BUSY_SHARE = 1 / 3
"""With less of a slow frame spent on work, something else holds it back, and a lower quality is no help."""
_LEAST_FPS = 30
"""Under it the scene is drawn smaller."""
_EASY_S = 0.75 / _LEAST_FPS
"""Frames this quick may have time for a larger scene."""
_WORTHWHILE = 0.95
_JUDGED_S, _LEAST_FRAMES = 1.5, 5


class Governor:
    """Chooses the best quality that the machine can hold, and below `low`, the size of the scene.

    The quality starts high and only steps down, so the picture never flickers between two levels.
    """

    def __init__(self, renderer: str) -> None:
        levels = list(QUALITIES.values())
        self._levels = deque(levels[:1] if is_software(renderer) else reversed(levels))
        self._frames = _Frames()
        self._shrinkers = {moving: _Shrinker(scales) for moving, scales in SCENE_SCALES.items()}

    @property
    def quality(self) -> Quality:
        return self._levels[0]

    @property
    def scene_scales(self) -> dict[bool, float]:
        """The scales to draw the scene at, for `Renderer.scene_scales`."""
        return {moving: shrinker.scale for moving, shrinker in self._shrinkers.items()}

    def record(self, busy_s: float, frame_s: float, due_s: float, camera_moving: bool = False) -> None:
        """Takes a frame at `quality`: how long it took to draw, and to show, and should have taken.

        With vsync, a frame that only just misses a refresh is shown a whole one later, so it is the second
        time that counts.
        """
        if len(self._levels) == 1:
            self._shrinkers[camera_moving].record(busy_s, frame_s)
        elif usual := self._frames.add(busy_s, frame_s):
            busy_s, frame_s = usual
            if frame_s > max(1 / _SLOWEST_FPS, 1.3 * due_s) and busy_s > _BUSY_SHARE * frame_s:
                self._levels.popleft()


class _Frames:
    """Judges frames a batch at a time. By the median, one stall is no matter."""

    def __init__(self) -> None:
        self._frames: list[tuple[float, float]] = []
        self._seconds = 0.0

    def add(self, busy_s: float, frame_s: float) -> tuple[float, float] | None:
        """The medians of the two, when a batch is complete."""
        self._frames.append((busy_s, frame_s))
        self._seconds += frame_s
        if len(self._frames) < _LEAST_FRAMES or self._seconds < _JUDGED_S:
            return None
        busy_s, frame_s = map(median, zip(*self._frames, strict=True))
        self._frames, self._seconds = [], 0.0
        return busy_s, frame_s


class _Shrinker:
    """Steps through some scales, for one kind of frame. A step that gains nothing is taken back for good."""

    def __init__(self, scales: tuple[float, ...]) -> None:
        self._scales, self._step = scales, 0
        self._frames = _Frames()
        self._before_s = math.inf
        self._easy_batches, self._patience = 0, 2

    @property
    def scale(self) -> float:
        return self._scales[self._step]

    def record(self, busy_s: float, frame_s: float) -> None:
        if not (usual := self._frames.add(busy_s, frame_s)):
            return
        (busy_s, _), before_s, self._before_s = usual, self._before_s, math.inf
        self._easy_batches = self._easy_batches + 1 if self._step and busy_s < _EASY_S else 0
        if busy_s > _WORTHWHILE * before_s:
            self._scales, self._step = self._scales[: self._step], self._step - 1
        elif busy_s > 1 / _LEAST_FPS and self._step + 1 < len(self._scales):
            self._step, self._before_s = self._step + 1, busy_s
        elif self._step and busy_s * (self._scales[self._step - 1] / self.scale) ** 2 < 1 / _LEAST_FPS:
            self._step -= 1
        elif self._easy_batches >= self._patience:
            # Much of a frame does not shrink with the scene, so only a try can tell. Each shows, so they
            # grow rare.
            self._step, self._easy_batches, self._patience = self._step - 1, 0, self._patience * 4
