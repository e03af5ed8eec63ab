"""What a run's ceremony and a party's podium share."""

from typing import Protocol

from beanball.app.shell import App
from engine import Event, Screen

_GRACE_S = 0.8
"""A press that was meant to hurry the last home run must not skip the ending too."""
_LONGEST_STEP_S = 0.1
"""Setting the stage takes a long frame, which must not eat the opening."""
_SKIPS = "swing", "accept", "back", "pause"


class Staged(Protocol):
    """A world that plays an ending."""

    time: float

    def update(self, dt: float) -> None: ...
    def skip(self) -> None: ...
    def close(self) -> None: ...


class FinaleScreen(Screen):
    """Plays an ending to a drum roll. Once it has `ended`, it goes on behind the figures."""

    def __init__(self, app: App, staged: Staged) -> None:
        self.app, self._staged, self.ended = app, staged, False
        app.sound.mixer.stop("round-won")
        app.sound.play("drum-roll")

    @property
    def idle(self) -> bool:  # type: ignore[override]
        return self.ended and not self.app.input.focused

    def handle(self, event: Event) -> None:
        if self._staged.time > _GRACE_S and any(map(event.pressed, _SKIPS)):
            self._staged.skip()

    def update(self, now: float, dt: float) -> None:
        self._staged.update(min(dt, _LONGEST_STEP_S))
        if self.ended and "champion" not in self.app.sound.mixer.playing:
            self.app.sound.music("title")

    def fanfare(self) -> None:
        self.app.sound.mixer.stop("drum-roll", fade=0.1)
        self.app.sound.play("champion")
        self.app.sound.play("big-cheer")

    def close(self) -> None:
        self._staged.close()
