"""Solves the bat against the pitch."""

import math

from components import signals
from components.at_bat import AtBat, Phase
from components.bat import Bat
from engine.schedule import System
from engine.world import World
from rules.inputs import Aim, Hold, Input, Press
from rules.maths import Vec2


class _Track:
    """A value's changes during one pitch. A press with latency taken off may ask about the past."""

    def __init__(self, value: Vec2) -> None:
        self._changes = [(-math.inf, value)]

    def add(self, time: float, value: Vec2) -> None:
        self._changes.append((time, value))

    def at(self, time: float) -> Vec2:
        return next(value for since, value in reversed(self._changes) if since <= time)

    def forget(self) -> None:
        self._changes = [(-math.inf, self._changes[-1][1])]


class SwingContactSystem(System):
    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._at_bat, self._bat = world.single(AtBat), world.single(Bat)
        self._aims, self._holds = _Track(self._bat.aim), _Track(self._bat.hold)
        world.signals.connect(signals.INPUT, self._on_input)

    def process(self, dt: float) -> None:
        at_bat, bat = self._at_bat, self._bat
        if at_bat.phase is not Phase.PITCH:
            self._aims.forget()
            self._holds.forget()
        elif bat.pressed is not None and at_bat.time >= (at := bat.settles_at):
            bat.settles_at = math.inf
            bat.swing = at_bat.umpire.swing(at_bat.pitch, bat.pressed, self._aims.at(at), self._holds.at(at))
            if hit := at_bat.umpire.hit(at_bat.pitch, bat.swing):
                self.world.signals.emit(signals.BAT_MET, hit)
            else:
                self.world.signals.emit(signals.BAT_MISSED, bat.swing)

    def _on_input(self, event: Input) -> None:
        at_bat, bat = self._at_bat, self._bat
        since = event.time if at_bat.phase is Phase.PITCH else -math.inf
        if isinstance(event, Aim):
            bat.aim = event.x, event.y
            self._aims.add(since, bat.aim)
        elif isinstance(event, Hold):
            bat.hold = event.x, event.y
            self._holds.add(since, bat.hold)
        elif isinstance(event, Press) and at_bat.phase is Phase.PITCH and bat.pressed is None:
            bat.pressed = at_bat.umpire.swing_start(at_bat.pitch, event.time)
            if bat.pressed is not None:
                bat.settles_at = at_bat.umpire.settles_at(at_bat.pitch, bat.pressed)
                self.world.signals.emit(signals.SWING, at_bat.pitch)
