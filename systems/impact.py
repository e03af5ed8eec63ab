"""Gives contact its weight: hit-stop, shake and sparks. It also raises dust where a hit comes down."""

from dataclasses import replace

from components import signals
from components.at_bat import AtBat, Phase
from components.impact import Impact, Shake, Weight
from components.palette import GOLD, TONES, WHITE
from components.preferences import Preferences
from components.show_signals import hit_stop
from engine import Emitter, Node, System, World, emit
from engine.particles import Bursts
from rules.play import Play
from rules.solids import Touch

_DUST_FROM = 4
"""Metres a second. A slower bounce raises none."""


class ImpactSystem(System):
    """Plays out each `Impact` at contact, and again in the replay."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._replaying: Play | None = None
        if Bursts not in world.root:  # now, since a change to the root paints the whole HUD again
            world.root.add(Bursts())
        connect = world.signals.connect
        connect(signals.CONTACT, self._strike)
        connect(signals.REPLAY_START, lambda play: setattr(self, "_replaying", play))
        connect(signals.BOUNCE, self._on_touch)
        connect(signals.WALL, self._on_touch)

    def process(self, dt: float) -> None:
        if (play := self._replaying) and play.swing:
            at_bat = self.world.single(AtBat)
            if at_bat.phase is Phase.REPLAY and at_bat.picture_time >= play.swing.at:
                self._replaying = None
                self._strike(play, live=False)

    def _strike(self, play: Play, live: bool = True) -> None:
        if play.hit is None or play.swing is None or (contact := play.swing.contact) is None:
            return
        preferences = self.world.single(Preferences)
        color = TONES[preferences.color_blind_safe].green if contact.green else GOLD
        for _, (node, impact) in self.world.query(Node, Impact):
            weight: Weight = getattr(impact, "green" if contact.green else contact.grade.lower())
            if live:
                self.world.signals.emit(hit_stop, weight.hit_stop)
            sparks = node.find("Sparks")[Emitter]
            speed, colors = sparks.speed * (0.5 + weight.shake), (color, color, WHITE)
            emit(
                self.world, replace(sparks, count=weight.sparks, speed=speed, colors=colors), play.hit.origin
            )
            if not preferences.reduced_motion:
                flash = node.find("Flash")[Emitter]
                size = flash.size * (0.4 + weight.shake)
                emit(self.world, replace(flash, size=size, colors=(color,)), play.hit.origin)
                for _, (shake,) in self.world.query(Shake):
                    shake.strength = weight.shake

    def _on_touch(self, touch: Touch) -> None:
        if touch.speed > _DUST_FROM:
            for _, (node, _impact) in self.world.query(Node, Impact):
                emit(self.world, node.find("Dust")[Emitter], touch.position)
