"""A run's ceremony or a party's podium, live."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from beanball.app.shell import App
from beanball.view.finale import LIFTED, Finale
from engine import Event, Screen
from systems.sound import SoundSystem

if TYPE_CHECKING:
    import moderngl

    from engine import Renderer

_CROWD, _CROWD_LEASE_S = 1.6, 1.0
_GRACE_S = 0.8
"""A press that was meant to hurry the last home run must not skip the ending too."""
_LONGEST_STEP_S = 0.1
"""Setting the stage takes a long frame, which must not eat the opening."""
_SKIPS = "swing", "accept", "back", "pause"


class FinaleScreen(Screen):
    """Plays an ending to a drum roll, and calls `then` when it is over or skipped."""

    def __init__(self, app: App, finale: Finale, then: Callable[[], object]) -> None:
        self.app, self.finale, self._then, self.ended = app, finale, then, False
        SoundSystem(finale.world, app.sound.mixer)  # for the rockets
        finale.world.signals.connect(LIFTED, self._fanfare)
        app.sound.mixer.stop("round-won")
        app.sound.play("drum-roll")

    @property
    def idle(self) -> bool:  # type: ignore[override]
        return self.ended and not self.app.input.focused

    def handle(self, event: Event) -> None:
        if self.finale.time > _GRACE_S and any(map(event.pressed, _SKIPS)):
            self.finale.skip()

    def update(self, now: float, dt: float) -> None:
        self.finale.update(min(dt, _LONGEST_STEP_S))
        if not self.ended:
            self.app.sound.mixer.loop("crowd", _CROWD, lease=_CROWD_LEASE_S)
            if self.finale.over:
                self.ended = True
                self._then()
        elif "champion" not in self.app.sound.mixer.playing:
            self.app.sound.music("title")

    def draw(self, renderer: Renderer, target: moderngl.Framebuffer) -> None:
        renderer.draw(self.finale.world, self.finale.view(target.viewport[2:]), target)
        renderer.draw_widgets(self.finale.painter, target)

    def _fanfare(self, _: None) -> None:
        self.app.sound.mixer.stop("drum-roll", fade=0.1)
        self.app.sound.play("champion")
        self.app.sound.play("big-cheer")

    def close(self) -> None:
        self.finale.close()
