"""Solves the bat against the pitch."""

import math

from components import signals
from components.at_bat import AtBat, Phase
from components.bat import Bat
from engine import World
from rules.inputs import Aim, Hold, Input, Press
from rules.maths import Vec2
from systems import TimedSystem


class _Track:
    """A value's changes during one pitch. A press with latency taken off may ask about the past."""

    def __init__(self) -> None:
        self._changes: list[tuple[float, Vec2]] = []

    def restart(self, value: Vec2) -> None:
        self._changes = [(-math.inf, value)]

    def add(self, time: float, value: Vec2) -> None:
        self._changes.append((time, value))

    def at(self, time: float) -> Vec2:
        return next(value for since, value in reversed(self._changes) if since <= time)


class SwingContactSystem(TimedSystem):
    """Turns input into the bat's aim and swing, and settles a swing at the instant that it meets the ball."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._aims, self._holds = _Track(), _Track()
        world.signals.connect(signals.INPUT, self._on_input)

    def due(self) -> float:
        return self.world.single(Bat).settles_at

    def process(self, dt: float) -> None:
        at_bat, bat = self.world.single(AtBat), self.world.single(Bat)
        if at_bat.phase is not Phase.PITCH:
            self._aims.restart(bat.aim)
            self._holds.restart(bat.hold)
        elif bat.pressed is not None and at_bat.time >= bat.settles_at:
            self._settle(at_bat, bat, bat.pressed)

    def _settle(self, at_bat: AtBat, bat: Bat, pressed: float) -> None:
        at, bat.settles_at = bat.settles_at, math.inf
        bat.swing = at_bat.umpire.swing(at_bat.pitch, pressed, self._aims.at(at), self._holds.at(at))
        if hit := at_bat.umpire.hit(at_bat.pitch, bat.swing):
            self.world.signals.emit(signals.SWING_MET, bat.swing)
            self.world.signals.emit(signals.BAT_MET, hit)
        else:
            self.world.signals.emit(signals.BAT_MISSED, bat.swing)

    def _on_input(self, event: Input) -> None:
        at_bat, bat = self.world.single(AtBat), self.world.single(Bat)
        in_flight = at_bat.phase is Phase.PITCH
        if isinstance(event, Aim):
            bat.aim = event.x, event.y
        elif isinstance(event, Hold):
            bat.hold = event.x, event.y
        elif isinstance(event, Press) and in_flight and bat.pressed is None:
            self._press(at_bat, bat, event.time)
        if in_flight and isinstance(event, Aim | Hold):
            (self._aims if isinstance(event, Aim) else self._holds).add(event.time, (event.x, event.y))

    def _press(self, at_bat: AtBat, bat: Bat, time: float) -> None:
        bat.pressed = at_bat.umpire.swing_start(at_bat.pitch, time)
        if bat.pressed is not None:
            at_bat.pitch = at_bat.umpire.swung_at(at_bat.pitch, bat.pressed)
            bat.settles_at = at_bat.umpire.settles_at(at_bat.pitch, bat.pressed)
            self.world.signals.emit(signals.SWING, at_bat.pitch)
