"""Fireworks for a home run, and confetti for a round won."""

from dataclasses import replace
from functools import partial
from random import Random

from components import signals
from components.palette import TONES, WHITE
from components.preferences import Preferences
from components.show_signals import firework_burst, firework_launched
from engine.node import Node
from engine.particles import emit
from engine.schedule import System
from engine.values import Vec3
from engine.visuals import Emitter
from rules.maths import field_angle, lerp, on_field
from rules.play import Play, Tally
from rules.wall import WallLine

_ROCKETS, _GREEN_ROCKETS = 5, 8
_VOLLEY_S = 1.0
_CONFETTI_FROM = (0.0, 4.0, -1.0)


class FireworksSystem(System):
    def __init__(self, show: Node, wall: WallLine) -> None:
        super().__init__(show.world)
        self._wall = wall
        self._rocket, self._firework, self._confetti = (
            show.find(name)[Emitter] for name in ("Rocket", "Firework", "Confetti")
        )
        self.world.signals.connect(signals.HOME_RUN, self._on_home_run)
        self.world.signals.connect(signals.ROUND_WON, self._on_round_won)

    def _on_home_run(self, play: Play) -> None:
        if play.flight is None or play.flight.wall is None:
            return
        luck = Random(play.pitch.number).random  # a stream of its own, so that no hit's luck is touched
        angle = field_angle(*play.flight.wall.position[::2])
        distance, top = self._wall.at(angle)
        green = TONES[self.world.root[Preferences].color_blind_safe].green
        count, palette = _GREEN_ROCKETS if play.green else _ROCKETS, self._firework.colors
        for index in range(count):
            side = (-1) ** index * lerp(3, 13, luck())
            x, z = on_field(angle + side, distance + lerp(4, 20, luck()))
            color = (
                green
                if play.green and index % 3 != 2
                else palette[(index + play.pitch.number) % len(palette)]
            )
            self._after(
                index / count * _VOLLEY_S,
                partial(self._launch, (x, top / 2 + lerp(17, 31, luck()), z), color),
            )

    def _launch(self, at: Vec3, color: Vec3) -> None:
        rocket = self._rocket
        emit(self.world, rocket, (at[0], max(at[1] - rocket.speed * rocket.life * 0.85, 0), at[2]))
        self.world.signals.emit(firework_launched, None)
        self._after(rocket.life * 0.8, partial(self._burst, at, color))

    def _burst(self, at: Vec3, color: Vec3) -> None:
        emit(self.world, replace(self._firework, colors=(color,) * 5 + (WHITE,)), at)
        self.world.signals.emit(firework_burst, None)

    def _on_round_won(self, _: Tally) -> None:
        emit(self.world, self._confetti, _CONFETTI_FROM)

    def _after(self, seconds: float, then: partial[None]) -> None:
        self.world.tweens.run(then, lambda _: then(), 0, delay=seconds)
