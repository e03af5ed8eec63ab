"""A round, live."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import nullcontext
from typing import TYPE_CHECKING

from beanball.app.batting import BattingControls
from beanball.content import Content
from beanball.derby import Derby
from beanball.derby.haste import hurry
from beanball.modes.standing import Stage
from beanball.screens.backdrop import mound_view
from beanball.screens.dev_menu import shortcut_of, use_shortcut
from beanball.screens.flow_control import FlowControl
from beanball.view.derby_view import DerbyView
from beanball.view.run_hud import follow_run
from components import signals
from components.at_bat import Phase
from engine import Event, Screen, UserError

if TYPE_CHECKING:
    import moderngl

    from engine import Renderer

_LINGERS_S = 1.7
"""From the end of the round to its spray chart."""


class PlayScreen(Screen):
    """Plays and draws a round. Its clock starts when it is first on top; until then it is behind the card."""

    derby: Derby
    view: DerbyView

    def __init__(
        self, flow: FlowControl, on_end: Callable[[PlayScreen], None], controls: BattingControls | None = None
    ) -> None:
        self.flow, self.app, self._on_end = flow, flow.app, on_end
        app = flow.app
        self._controls = (controls or BattingControls(app)) if flow.attended else None
        self._as_loaded = flow.reloader.as_loaded if flow.reloader else nullcontext
        with self._as_loaded():
            self._open()
        self.hides_cursor = flow.attended
        self._started = self._ended = self._halted = self._hungry = False
        self._device: tuple[str, int] | None = None
        if flow.reloader:
            app.recover = self._recover

    @property
    def idle(self) -> bool:  # type: ignore[override]
        waiting = self.app.director.top is not self and not self.app.input.focused
        return self.derby.clock.paused or waiting

    def handle(self, event: Event) -> None:
        flow = self.flow
        if self.derby.over:
            if event.pressed("swing") or event.pressed("accept") or event.pressed("pause"):
                self._end()
        elif event.pressed("pause") or (event.interrupts and flow.attended):
            self.pause(event.time)
            flow.pause()
        elif flow.attended and ((shortcut := shortcut_of(event)) or event.pressed("dev-menu")):
            # A slip must not cost a run its ranking, so there the menu and its warning come first.
            if shortcut and not (flow.session.ranked and flow.session.definition.saved):
                use_shortcut(flow, shortcut)
            else:
                self.pause(event.time)
                flow.open_dev_menu()
        elif event.pressed("retry") and flow.attended and flow.session.definition.restartable:
            flow.retry()
        elif event.pressed("snack") and flow.attended and not event.pressed("swing"):
            self._hungry = bool(flow.session.kind.pocket)  # a pitch that is on its way comes first
        elif self._controls is not None:
            self._controls.handle(event)

    def update(self, now: float, dt: float) -> None:
        if self.flow.reloader and self._between_pitches:
            self.flow.reloader.take_saves(now, self._play_with)
        if not self._halted:
            with self._as_loaded():
                self._update(now, dt)

    def _update(self, now: float, dt: float) -> None:
        app = self.app
        on_top = app.director.top is self
        self._started |= on_top
        if app.debugger and self.flow.session.ranked:  # it was opened in an earlier game
            app.toggle_debugger()
        self.view.hud_visible = on_top
        if not self._started:
            self.derby.schedule.run(dt)  # the scenery and the cast move, though the clock has not begun
            return
        app.sound.music(None)
        if (device := (app.input.device, app.input.pad)) != self._device:
            self._device, self.view.preferences = device, app.preferences
        if self.advance(now, dt) and on_top:
            coach, at_bat = self.flow.coach, self.derby.at_bat
            watching = at_bat.phase in (Phase.FLIGHT, Phase.REPLAY, Phase.OVER)
            coach.follow(at_bat)
            self.view.coach(None if watching else coach.advice(), coach.exercise)
            if self.derby.over and at_bat.phase_time > _LINGERS_S:
                self._end()
            elif self._hungry and at_bat.phase in (Phase.READY, Phase.WINDUP):
                self._offer_snacks(now)
            elif at_bat.phase is Phase.WINDUP or (at_bat.waiting and at_bat.phase is Phase.READY):
                self.flow.between_pitches()

    def _offer_snacks(self, now: float) -> None:
        if self.derby.at_bat.phase is Phase.WINDUP or self.flow.session.between_pitches:
            self._hungry = False
            self.pause(now)
            self.flow.pages.offer_snacks()

    def advance(self, now: float, dt: float) -> bool:
        """Plays a frame. Returns False if the round is being held."""
        if self._controls is not None and self.app.director.top is self:
            self._controls.frame(self.derby, self.view.aim_view(self.app.size))
        else:
            hurry(self.derby.clock, self.derby.at_bat, now)
            self.derby.frame(now, self.app.between)
        return True

    def pause(self, stamp: float) -> None:
        self.derby.pause(stamp)

    def reopen(self, wind_on: Callable[[], None]) -> None:
        """Starts again from where the session now stands. What `wind_on` plays is not heard."""
        view, derby = self.view, self.derby
        try:
            self._open(wind_on)
        except BaseException:
            if self.derby is not derby:
                self.derby.close()
            self.view, self.derby = view, derby
            raise
        self.view.hud_visible = True
        view.close()
        derby.close()

    def draw(self, renderer: Renderer, target: moderngl.Framebuffer) -> None:
        if self._started:
            self.view.draw(renderer, target)
        else:
            renderer.draw(self.derby.world, mound_view(self.app, self.derby.world.time), target)

    def covered(self) -> None:
        if self._started and not self.derby.over and not self.derby.clock.paused:
            self.pause(self.app.now)

    def uncovered(self) -> None:
        self._device = None  # the settings may have changed
        self.derby.resume(self.app.now)

    def close(self) -> None:
        if self.app.recover == self._recover:
            self.app.recover = None
        for name in self._recordings:  # which may last for minutes
            self.app.sound.mixer.stop(name, fade=1)
        self.view.close()
        self.derby.close()

    def _open(self, wind_on: Callable[[], None] = lambda: None) -> None:
        app, flow, session = self.app, self.flow, self.flow.session
        self.caption, purse = session.caption, session.purse
        self.derby = session.start(flow.pilot.source(session) if flow.pilot else self._controls)
        try:
            self.view = DerbyView(session.content, self.derby, app.preferences, self.caption)
        except BaseException:
            self.derby.close()
            raise
        self.view.purse, self.view.hud_visible, self.view.prompts = purse, False, not session.watching
        follow_run(self.derby.world, session)
        wind_on()
        self._recordings = self.derby.play_through(app.sound.mixer, self.view.park.scene)
        self.derby.wire("sound")
        self.derby.world.signals.connect(signals.DECIDED, lambda play: flow.coach.hear(play))

    @property
    def _between_pitches(self) -> bool:
        """Whether the round can be started afresh with nothing lost. Leaving the window pauses it."""
        phase, paused = self.derby.at_bat.phase, self.derby.clock.paused
        waiting = phase in (Phase.READY, Phase.WINDUP) or (paused and phase is not Phase.PITCH)
        return waiting and self.flow.session.stage is Stage.ROUND

    def _recover(self, error: UserError) -> None:
        assert self.flow.reloader is not None
        self.flow.reloader.fall_back(error, self._play_with)

    def _play_with(self, content: Content) -> None:
        """Starts the coming pitch with another version of the mods."""
        with self._as_loaded():
            self.flow.session.use(content)
            if self.flow.session.stage is not Stage.ROUND:  # it failed while the last play was being shown
                self._halted = True
                self._end()
                return
            playing = self._recordings
            self.reopen(lambda: None)
        for name in set(playing) - set(self._recordings):
            self.app.sound.mixer.stop(name)
        if self.app.director.top is not self:
            self.covered()

    def _end(self) -> None:
        if not self._ended:
            self._ended = True
            self._on_end(self)
