"""Messages from the game itself, shown one at a time over any screen."""

from collections import deque

from engine.scene.loader import SceneLoader
from engine.ui.painter import Painter
from engine.ui.widgets import Box, Label
from engine.world import World

_FADE_S = 0.2
_LEAST_S, _READING_S = 2.5, 0.05
"""A notice stays this long, and this much more for each character."""


class Notices:
    def __init__(self, loader: SceneLoader) -> None:
        self._world = World()
        loader.load("app/notice.yaml").spawn(self._world)
        self._node = self._world.find("Notice")
        self._age, self._flashed = 0.0, ""
        self.painter = Painter(self._world)
        self.waiting: deque[str] = deque()
        """The first is the one on show."""

    def add(self, text: str) -> None:
        if text not in self.waiting:
            self.waiting.append(text)

    def flash(self, text: str) -> None:
        """Shows it at once, in place of the last one that was flashed."""
        if self._flashed in self.waiting:
            self.waiting.remove(self._flashed)
        self.waiting.appendleft(text)
        self._flashed, self._age = text, _FADE_S

    def update(self, dt: float) -> None:
        if self.waiting:
            self._age += dt
            left = _LEAST_S + _READING_S * len(self.waiting[0]) - self._age
            self._node[Label].text = self.waiting[0]
            self._node[Box].opacity = max(0, min(1, self._age / _FADE_S, left / _FADE_S))
            if left <= 0:
                self.waiting.popleft()
                self._age = 0
            self._node.visible = bool(self.waiting)

    def close(self) -> None:
        self._world.close()
