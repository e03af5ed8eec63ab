"""The ceremony for a won run, live."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from beanball.screens.finale import FinaleScreen
from beanball.screens.flow_control import FlowControl
from beanball.screens.play import PlayScreen
from beanball.view.ceremony import LIFTED, Ceremony
from systems.sound import SoundSystem

if TYPE_CHECKING:
    import moderngl

    from engine import Renderer

_CROWD, _CROWD_LEASE_S = 1.6, 1.0


class CeremonyScreen(FinaleScreen):
    """Plays the ceremony and calls `then` when it ends or is skipped."""

    def __init__(self, flow: FlowControl, play: PlayScreen, then: Callable[[], object]) -> None:
        self._then = then
        app, plays = flow.app, play.derby.at_bat.plays
        rounds = [*flow.session.plan[:-1], play.derby.at_bat.setup]
        self.ceremony = Ceremony(flow.session.content, rounds, plays[-1] if plays else None, app.preferences)
        super().__init__(app, self.ceremony)
        SoundSystem(self.ceremony.world, app.sound.mixer)  # for the rockets
        self.ceremony.world.signals.connect(LIFTED, lambda _: self.fanfare())

    def update(self, now: float, dt: float) -> None:
        super().update(now, dt)
        if not self.ended:
            self.app.sound.mixer.loop("crowd", _CROWD, lease=_CROWD_LEASE_S)
            if self.ceremony.over:
                self.ended = True
                self._then()

    def draw(self, renderer: Renderer, target: moderngl.Framebuffer) -> None:
        renderer.draw(self.ceremony.world, self.ceremony.view(target.viewport[2:]), target)
        renderer.draw_widgets(self.ceremony.painter, target)
