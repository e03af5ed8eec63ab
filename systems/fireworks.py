"""Fireworks for a home run, and confetti for a round won."""

import math
from dataclasses import replace
from functools import partial
from random import Random

from components import signals
from components.calls import Call, call_of
from components.fireworks import Fireworks
from components.palette import TONES, WHITE
from components.preferences import Preferences
from components.scenery import DrawnPark
from components.shots import LiveCamera
from components.show_signals import firework_burst, firework_launched
from engine import Emitter, Node, System, Vec3, World, emit
from rules.maths import field_angle, lerp, on_field
from rules.play import Play, Tally
from rules.wall import WallLine

_MORE_ROCKETS = 2
"""For each further home run of a split hit."""
_FROM_THE_LENS = 38
"""The least metres from a burst to the camera. Nearer, its sparks would fill the picture."""
_CONFETTI_FROM = (0.0, 4.0, -1.0)


class FireworksSystem(System):
    """Sets off each `Fireworks` where each home run left the park, if it counted."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        world.signals.connect(signals.DECIDED, self._on_decided)
        world.signals.connect(signals.ROUND_WON, self._on_round_won)

    def _on_decided(self, play: Play) -> None:
        if call_of(play) is Call.HOME_RUN and (park := self.world.optional(DrawnPark)):
            for _, (node, fireworks) in self.world.query(Node, Fireworks):
                self._volley(node, fireworks, play, park.spec.wall)

    def _volley(self, node: Node, fireworks: Fireworks, play: Play, wall: WallLine) -> None:
        luck = Random(play.pitch.number).random  # a stream of its own, so that no hit's luck is touched
        gone = [ball for ball in play.flight.balls if ball.home_run] or [play.flight] if play.flight else []
        angles = [field_angle(*ball.landing[::2]) for ball in gone] or [0]
        green = TONES[self.world.single(Preferences).color_blind_safe].green
        count = fireworks.green_rockets if play.green else fireworks.rockets
        count += _MORE_ROCKETS * (len(angles) - 1) * bool(count)
        palette = node.find("Burst")[Emitter].colors
        for index in range(count):
            angle = angles[index % len(angles)]
            distance, top = wall.at(angle)
            side = (-1) ** index * lerp(3, 13, luck())
            x, z = on_field(angle + side, distance + lerp(4, 20, luck()))
            color = palette[(index + play.pitch.number) % len(palette)]
            at = x, top + lerp(10, 20, luck()), z
            launch = partial(self.launch, node, at, green if play.green and index % 3 != 2 else color)
            self.world.timers.after(index / count * fireworks.volley, launch)

    def launch(self, node: Node, at: Vec3, color: Vec3) -> None:
        """Sends one of a `Fireworks` node's rockets up, to burst at a point."""
        rocket = node.find("Rocket")[Emitter]
        at = self._clear_of_the_lens(at, rocket.life * 0.8, node.find("Burst")[Emitter].life)
        emit(self.world, rocket, (at[0], max(at[1] - rocket.speed * rocket.life * 0.85, 0), at[2]))
        self.world.signals.emit(firework_launched, None)
        burst = replace(node.find("Burst")[Emitter], colors=(color,) * 5 + (WHITE,))
        self.world.timers.after(rocket.life * 0.8, partial(self._burst, burst, at))

    def _clear_of_the_lens(self, at: Vec3, starts_s: float, lasts_s: float) -> Vec3:
        """Raises a burst above wherever the camera will be while it burns, if that is too near."""
        x, y, z = at
        for _, (live,) in self.world.query(LiveCamera):
            for eye in (live.eye_in(starts_s + lasts_s * share) for share in (0, 0.4, 0.8) if live.eye_in):
                if math.dist(eye, (x, y, z)) < _FROM_THE_LENS:
                    y = eye[1] + math.sqrt(_FROM_THE_LENS**2 - math.dist(eye[::2], (x, z)) ** 2)
        return x, y, z

    def _burst(self, burst: Emitter, at: Vec3) -> None:
        emit(self.world, burst, at)
        self.world.signals.emit(firework_burst, None)

    def _on_round_won(self, _: Tally) -> None:
        for _entity, (node, _fireworks) in self.world.query(Node, Fireworks):
            emit(self.world, node.find("Confetti")[Emitter], _CONFETTI_FROM)
