"""Messages from the game itself, shown one at a time over any screen."""

from collections import deque

from engine import ENGINE, Box, Label, Level, Panel, SceneLoader, rgb

_FADE_S = 0.2
_LEAST_S, _READING_S = 2.5, 0.05
"""A notice stays this long, and this much more for each character."""


class Notices(Level):
    """Shows the game's own messages, one at a time."""

    def __init__(self, loader: SceneLoader) -> None:
        super().__init__(None, loader, "app/notice.yaml", plugins=ENGINE)
        self._node = self.world.find("Notice")
        self._age, self._flashed = 0.0, ""
        self.waiting: deque[str] = deque()
        """The first is the one on show."""
        self.pinned: str | None = None
        box = Box(anchor=(0.5, 0), offset=(0, 12), size=(680, 0), padding=(18, 12))
        panel, label = Panel(color=rgb("#7a1424"), radius=16), Label(size=18, align="start", wrap=True)
        self._pin = self.world.spawn("Pinned", box, panel, label)
        self.pin(None)

    def pin(self, text: str | None) -> None:
        """Shows an error above the others until it is replaced, or None takes it away."""
        self.pinned, self._pin[Label].text, self._pin.visible = text, text or "", text is not None

    def add(self, text: str) -> None:
        if text not in self.waiting:
            self.waiting.append(text)

    def flash(self, text: str) -> None:
        """Shows it at once, in place of the last one that was flashed."""
        if self._flashed in self.waiting:
            self.waiting.remove(self._flashed)
        self.waiting.appendleft(text)
        self._flashed, self._age = text, _FADE_S

    def update(self, now: float, dt: float) -> None:
        self.schedule.run(dt)
        if self.waiting:
            self._age += dt
            left = _LEAST_S + _READING_S * len(self.waiting[0]) - self._age
            self._node[Label].text = self.waiting[0]
            self._node[Box].opacity = max(0, min(1, self._age / _FADE_S, left / _FADE_S))
            if left <= 0:
                self.waiting.popleft()
                self._age = 0
            self._node.visible = bool(self.waiting)
