"""The ceremony for a won run, live."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from beanball.screens.flow_control import FlowControl
from beanball.screens.play import PlayScreen
from beanball.view.ceremony import LIFTED, Ceremony
from engine.director import Screen
from engine.input.events import Event
from systems.sound import SoundSystem

if TYPE_CHECKING:
    import moderngl

    from engine.render.renderer import Renderer

_GRACE_S = 0.8
"""A press that was meant to hurry the last home run must not skip the ceremony too."""
_LONGEST_STEP_S = 0.1
"""Setting the stage takes a long frame, which must not eat the opening."""
_SKIPS = "swing", "accept", "back", "pause"
_CROWD, _CROWD_LEASE_S = 1.6, 1.0


class CeremonyScreen(Screen):
    """Plays the ceremony and calls `then` when it ends or is skipped. It goes on behind what that puts up."""

    def __init__(self, flow: FlowControl, play: PlayScreen, then: Callable[[], object]) -> None:
        self.app, self._then = flow.app, then
        app, plays = flow.app, play.derby.at_bat.plays
        rounds = [*flow.session.plan[:-1], play.derby.at_bat.setup]
        self.ceremony = Ceremony(flow.session.content, rounds, plays[-1] if plays else None, app.preferences)
        self._ended = False
        SoundSystem(self.ceremony.world, app.sound.mixer)  # for the rockets
        self.ceremony.world.signals.connect(LIFTED, self._on_lifted)
        app.sound.mixer.stop("round-won")
        app.sound.play("drum-roll")

    @property
    def idle(self) -> bool:  # type: ignore[override]
        return self._ended and not self.app.input.focused

    def handle(self, event: Event) -> None:
        if self.ceremony.time > _GRACE_S and any(map(event.pressed, _SKIPS)):
            self.ceremony.skip()

    def update(self, now: float, dt: float) -> None:
        sound = self.app.sound
        self.ceremony.update(min(dt, _LONGEST_STEP_S))
        if not self._ended:
            sound.mixer.loop("crowd", _CROWD, lease=_CROWD_LEASE_S)
        elif "champion" not in sound.mixer.playing:
            sound.music("title")
        if self.ceremony.over and not self._ended:
            self._ended = True
            self._then()

    def draw(self, renderer: Renderer, target: moderngl.Framebuffer) -> None:
        renderer.draw(self.ceremony.world, self.ceremony.view(target.viewport[2:]), target)
        renderer.draw_widgets(self.ceremony.painter, target)

    def close(self) -> None:
        self.ceremony.close()

    def _on_lifted(self, _: None) -> None:
        self.app.sound.mixer.stop("drum-roll", fade=0.1)
        self.app.sound.play("champion")
        self.app.sound.play("big-cheer")
