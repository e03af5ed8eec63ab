"""A person at the plate: their events and their assists, as the inputs that the rules take."""

import math
from dataclasses import replace

from beanball.app.aiming import Aiming
from beanball.app.pads import rumble_of
from beanball.app.shell import App
from beanball.derby import Clock, Derby, Person
from beanball.derby.haste import hurry
from beanball.derby.person import TIME_DIGITS
from beanball.storage.settings import Assists, Guest
from components import signals
from components.at_bat import AtBat, Phase
from engine import Event, View
from rules.hint import Ring, ring_at
from rules.inputs import Drop, Input, Press
from rules.maths import Vec2, clamp, lerp, ramp
from rules.swing import Swing, on_time_press

_HOLD_ACTIONS = ("hold-left", "hold-right", "hold-down", "hold-up")
_LIGHT_PULL = 0.35
_LIGHT_PULL_FADES = (0.12, 0.35)
"""A stick or keys are drawn this share of the way to the ring, and less over these distances from it."""
_PULL_EASES_S = 0.3
_ASSISTED_WITHIN_S = 0.2
"""A press further than this from on time was no attempt at the ball, and is left alone."""


class BattingControls(Person):
    """Turns a person's events into a round's input. The assists act here, so a replay needs no settings."""

    def __init__(self, app: App, guest: Guest | None = None) -> None:
        """A `guest` bats with their own assists, in place of those in the settings."""
        super().__init__()
        self._app, self._guest = app, guest
        self._aiming = Aiming(app.input, app.content.tuning.pitching)
        self._view: View | None = None
        self._ring: Ring | None = None
        self._pulling = 0.0
        self._framed_at = app.now
        self._sent: tuple[Vec2 | None, Vec2 | None] = None, None
        self._assisted: Press | None = None
        self._derby: Derby | None = None
        self._swung_with = 0
        """The number of the gamepad, if it was one."""

    @property
    def _assists(self) -> Assists:
        return self._guest or self._app.settings

    def listen_to(self, pad: int) -> None:
        """Takes one device's input from now on, and no other's. The keys and the mouse are pad 0."""
        self._aiming.listen_to(pad)

    def handle(self, event: Event) -> None:
        if self._aiming.pad not in (None, event.pad):
            return
        self._aiming.handle(event)
        self._steer(event.time)
        if event.pressed("swing"):
            self._swung_with = event.pad
            self.press(event.time)

    def frame(self, derby: Derby, view: View) -> None:
        """Runs the derby's frame. `view` is the camera that the pointer aims through."""
        app, at_bat = self._app, derby.at_bat
        if derby is not self._derby:
            self._derby, self._sent = derby, (None, None)
            self._aiming.cover(at_bat.tuning.pitching)  # a pack's game may have a zone of its own
            derby.world.signals.connect(signals.SWING_MET, self._rumble)
        pitching = at_bat.phase in (Phase.WINDUP, Phase.PITCH)
        step, self._framed_at = (app.now - self._framed_at) / _PULL_EASES_S, app.now
        self._pulling = clamp(self._pulling + (step if pitching else -step))
        if pitching:
            self._ring = ring_at(at_bat.pitch, derby.clock.time_of(app.now), at_bat.tuning.hint)
        self._view = view
        self._steer(app.now - 10**-TIME_DIGITS)  # so that rounding cannot put it off until the next frame
        hurry(derby.clock, at_bat, app.now, self._assists.game_speed)
        derby.clock.latency = app.settings.latency_ms / 1000
        derby.frame(app.now, app.between)
        app.in_play |= at_bat.phase in (Phase.WINDUP, Phase.PITCH, Phase.FLIGHT)

    def next(self, at_bat: AtBat, clock: Clock, until: float) -> Input | None:
        """Moves a swing toward its ideal time. One that moves later waits here for its turn."""
        if at_bat.phase is not Phase.PITCH or not self._assists.timing_assist:
            self._assisted = None
            return super().next(at_bat, clock, until)
        while True:
            waiting = self._assisted
            found = super().next(at_bat, clock, min(until, waiting.time) if waiting else until)
            if isinstance(found, Press):
                self._assisted = waiting or self._better_timed(found, at_bat)
            elif isinstance(found, Drop) and waiting:
                # The player has swung, so the swing stands. The drop comes again after it.
                self._assisted, clock.interrupted = None, True
                return waiting
            elif found is None and waiting and waiting.time <= until:
                self._assisted = None
                return waiting
            else:
                return found

    def _rumble(self, swing: Swing) -> None:
        if swing.contact:
            self._app.rumble(self._swung_with, rumble_of(swing.contact))

    def _better_timed(self, press: Press, at_bat: AtBat) -> Press:
        ideal = on_time_press(at_bat.pitch, at_bat.tuning.batting)
        if abs(press.time - ideal) > _ASSISTED_WITHIN_S:
            return press
        return replace(press, time=round(lerp(press.time, ideal, self._assists.timing_assist), TIME_DIGITS))

    def _steer(self, time: float) -> None:
        """Goes by what is held, not by events, so a release during a pause is never missed."""
        self._aiming.advance(time, self._view)
        keys = self._app.input.vector(*_HOLD_ACTIONS, self._aiming.pad)
        aim, hold = self._pulled(self._aiming.point), keys if any(keys) else self._aiming.tilt("left")
        if aim != self._sent[0]:
            self.aim(time, *aim)
        if hold != self._sent[1]:
            self.hold(time, *hold)
        self._sent = aim, hold

    def _pulled(self, point: Vec2) -> Vec2:
        """Pulls toward the ring, not the true crossing, so the aim helper never gives a pitch away."""
        if (ring := self._ring) is None:
            return point
        pull = 1 if self._assists.one_button else self._assists.aim_assist
        if self._aiming.device != "mouse":
            nearness = 1 - ramp(math.dist(point, ring.centre), *_LIGHT_PULL_FADES)
            pull = lerp(pull, 1, _LIGHT_PULL * nearness * ring.opacity)
        pull *= self._pulling
        return lerp(point[0], ring.centre[0], pull), lerp(point[1], ring.centre[1], pull)
