"""A replay, which can be paused, scrubbed and stepped from pitch to pitch."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from beanball.modes.playback import Playback
from beanball.replay.timeline import latest_home_run
from beanball.screens.flow_control import FlowControl
from beanball.screens.gifs import save_gif
from beanball.screens.play import PlayScreen
from beanball.screens.replay_bar import ReplayBar
from components import signals
from components.at_bat import Phase
from engine import Event, PointerEvent, ScrollEvent, UserError
from rules.inputs import Press
from rules.maths import clamp

if TYPE_CHECKING:
    import moderngl

    from engine import Renderer

_NUDGE_S = 0.1
"""What a tap, or a notch of the wheel, scrubs by."""
_HOLD_S, _SCRUB_SPEED, _TOP_SCRUB_SPEED = 0.3, 3, 30
"""A control held this long starts to scrub, and gains this many times real speed each second."""
_STRIDE_S = 0.25
_REWINDS_APART_S = 0.2
"""Going back builds the round again, so the picture follows a backward scrub only this often."""
_LAST = 1 - 1e-6


class WatchScreen(PlayScreen):
    """Shows a replay under the viewer's control. A position counts pitches: 2.5 is half of the third."""

    def __init__(self, flow: FlowControl, on_end: Callable[[PlayScreen], None]) -> None:
        assert isinstance(flow.session, Playback)
        self._playback, self._timeline = flow.session, flow.session.timeline
        self._places = {(each.round, each.record.number): index for index, each in enumerate(self._timeline)}
        self._round = flow.session.round_number
        super().__init__(flow, on_end)
        self.bar = ReplayBar(self.app, self._timeline)
        self.paused = False
        self.position = self._drawn = self._reached()
        self._dragging, self._held_s, self._rested_s = False, 0.0, _REWINDS_APART_S
        self._actions: dict[str, Callable[[], None]] = {
            "replay-pause": lambda: setattr(self, "paused", not self.paused),
            "previous-pitch": lambda: self._step(-1),
            "next-pitch": lambda: self._step(1),
            "save-gif": self._save_gif,
            "left": lambda: self._scrub(-_NUDGE_S),
            "right": lambda: self._scrub(_NUDGE_S),
        }

    @property
    def idle(self) -> bool:  # type: ignore[override]
        return super().idle or (self.paused and self.position == self._drawn and not self._scrubbing())

    def handle(self, event: Event) -> None:
        bar, clicked = self.bar, event.pressed("mouse:left")
        self._dragging &= self.app.input.held("mouse:left")
        if action := bar.action_at_pointer() if clicked else next(filter(event.pressed, self._actions), None):
            self._actions[action]()
        elif (clicked and bar.points_at(bar.track)) or (self._dragging and isinstance(event, PointerEvent)):
            self._dragging = True
            self._go_to(bar.position_at_pointer())
        elif isinstance(event, ScrollEvent):
            self._scrub((event.x - event.y) * _NUDGE_S)
        elif event.pressed("swing") and self.paused:
            self.paused = False
        elif event.pressed("swing") and not self.derby.over:
            self._skip()
        else:
            super().handle(event)

    def update(self, now: float, dt: float) -> None:
        super().update(now, dt)
        self.bar.show(self.position, self.paused, self._home_run() is not None)

    def draw(self, renderer: Renderer, target: moderngl.Framebuffer) -> None:
        super().draw(renderer, target)
        if self.app.director.top is self:
            renderer.draw_widgets(self.bar.painter, target)

    def pause(self, stamp: float) -> None:
        self.derby.clock.pause()

    def close(self) -> None:
        self.bar.close()
        super().close()

    def advance(self, now: float, dt: float) -> bool:
        way = self._scrubbing()
        self._dragging &= self.app.input.held("mouse:left")
        self._held_s, self._rested_s = (self._held_s + dt) * bool(way), self._rested_s + dt
        if self._held_s > _HOLD_S:
            self._scrub(way * dt * min(1 + (self._held_s - _HOLD_S) * _SCRUB_SPEED, _TOP_SCRUB_SPEED))
        if self.app.director.top is not self:
            return False
        if self.position != self._drawn:
            self._catch_up()
        elif not (self.paused or self._dragging):
            self.derby.step(dt)
            self.position = self._drawn = self._reached()
            return True
        return False

    def _scrubbing(self) -> int:
        return self.app.input.held("right") - self.app.input.held("left")

    def _scrub(self, seconds: float) -> None:
        self.paused = True
        self._go_to(self.position + seconds / self._seconds(int(self.position)))

    def _step(self, way: int) -> None:
        if (index := int(self.position) + way) < len(self._timeline):
            self._go_to(index)

    def _go_to(self, position: float) -> None:
        self.position = clamp(position, 0, len(self._timeline) - 1 + _LAST)

    def _skip(self) -> None:
        at_bat = self.derby.at_bat
        if at_bat.phase in (Phase.FLIGHT, Phase.RESULT, Phase.REPLAY):
            self.derby.world.signals.emit(signals.INPUT, Press(at_bat.pitch.number, at_bat.time))

    def _catch_up(self) -> None:
        """Brings the picture to the position."""
        index = int(self.position)
        near = index <= self._drawn + 1 and self._timeline[index].round == self._round
        if self.position < self._drawn or not near:
            if self._rested_s < _REWINDS_APART_S:
                return
            self._playback.seek(index)
            self._round = self._playback.round_number
            try:
                self.reopen(self._wind_on)
            except UserError as error:  # an author's park has been broken meanwhile
                self.app.notify(str(error))
                self.flow.leave()
            self._rested_s = 0
        else:
            self._wind_on()
        self._drawn = self.position

    def _wind_on(self) -> None:
        index, share = divmod(self.position, 1)
        derby, number = self.derby, self._timeline[int(index)].record.number
        time = share * self._seconds(int(index)) - derby.at_bat.tuning.pacing.windup_s
        while not derby.over and (derby.at_bat.pitch.number, derby.at_bat.time) < (number, time):
            arrived = derby.at_bat.pitch.number == number
            left = (time if arrived else derby.at_bat.phase_end) - derby.at_bat.time
            derby.step(clamp(left, 1e-3, _STRIDE_S))

    def _reached(self) -> float:
        at_bat = self.derby.at_bat
        index = self._places[self._round, at_bat.pitch.number]
        return index + clamp((at_bat.time + at_bat.tuning.pacing.windup_s) / self._seconds(index), 0, _LAST)

    def _seconds(self, index: int) -> float:
        return self._timeline[index].seconds(self.flow.session.content.tuning)

    def _home_run(self) -> int | None:
        """This pitch if it is one, or else the latest before it."""
        return latest_home_run(self._timeline[: int(self.position) + 1])

    def _save_gif(self) -> None:
        if (index := self._home_run()) is None:
            self.app.notify("Go to a home run first: they are gold on the bar.")
        else:
            save_gif(self.app, self._playback, index)
