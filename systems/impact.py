"""Gives contact its weight: hit-stop, shake and sparks. It also raises dust where a hit comes down."""

from collections.abc import Callable
from dataclasses import replace

from components import signals
from components.at_bat import AtBat, Phase
from components.impact import Impact, Shake, Weight
from components.palette import GOLD, TONES, WHITE
from components.preferences import Preferences
from engine.node import Node
from engine.particles import emit
from engine.schedule import System
from engine.visuals import Emitter
from rules.play import Play
from rules.roll import Touch

_DUST_FROM = 4
"""Metres a second. A slower bounce raises none."""


class ImpactSystem(System):
    def __init__(self, show: Node, hit_stop: Callable[[float], None]) -> None:
        super().__init__(show.world)
        self._show, self._hit_stop = show, hit_stop
        self._at_bat = self.world.single(AtBat)
        self._replaying: Play | None = None
        connect = self.world.signals.connect
        connect(signals.CONTACT, self._on_contact)
        connect(signals.REPLAY_START, lambda play: setattr(self, "_replaying", play))
        connect(signals.BOUNCE, self._on_touch)
        connect(signals.WALL, self._on_touch)

    def process(self, dt: float) -> None:
        play = self._replaying
        if (
            play
            and play.swing
            and self._at_bat.phase is Phase.REPLAY
            and self._at_bat.picture_time >= play.swing.at
        ):
            self._replaying = None
            self._strike(play)

    def _on_contact(self, play: Play) -> None:
        if weight := self._weight_of(play):
            self._hit_stop(weight.hit_stop)
            self._strike(play)

    def _strike(self, play: Play) -> None:
        weight, preferences = self._weight_of(play), self.world.root[Preferences]
        if weight is None or play.hit is None:
            return
        color = TONES[preferences.color_blind_safe].green if play.green else GOLD
        sparks = self._show.find("Sparks")[Emitter]
        speed = sparks.speed * (0.5 + weight.shake)
        emit(
            self.world,
            replace(sparks, count=weight.sparks, speed=speed, colors=(color, color, WHITE)),
            play.hit.origin,
        )
        if not preferences.reduced_motion:
            flash = self._show.find("Flash")[Emitter]
            emit(
                self.world,
                replace(flash, size=flash.size * (0.4 + weight.shake), colors=(color,)),
                play.hit.origin,
            )
            self.world.single(Shake).strength = weight.shake

    def _weight_of(self, play: Play) -> Weight | None:
        if play.swing is None or (contact := play.swing.contact) is None:
            return None
        weight: Weight = getattr(
            self.world.single(Impact), "green" if contact.green else contact.grade.lower()
        )
        return weight

    def _on_touch(self, touch: Touch) -> None:
        if touch.speed > _DUST_FROM:
            emit(self.world, self._show.find("Dust")[Emitter], touch.position)
