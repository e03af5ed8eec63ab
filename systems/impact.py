"""Gives contact its weight: hit-stop, shake and sparks. It also raises dust and puffs along a hit."""

import math
from dataclasses import replace

from components import signals
from components.at_bat import AtBat, Phase
from components.ball import BallScenes
from components.bat import Bat
from components.hit_flight import HitFlight, is_teleport
from components.impact import Impact, Shake, Weight
from components.palette import GOLD, TONES, WHITE
from components.preferences import Preferences
from components.shots import LiveCamera
from components.show_signals import ball_turned, hit_stop
from engine import Emitter, Entity, Node, System, World, emit
from engine.particles import Bursts
from rules.flight import Flight
from rules.flight_events import FlightChange
from rules.maths import between
from rules.play import Play
from rules.solids import Touch
from rules.swing import Hit, Swing
from systems import NEW_FLIGHT

_DUST_FROM = 4
"""Metres a second. A slower bounce raises none."""
_SHARP, _OVER_S = 7, 0.04
"""A turn is shown if it changes the velocity by this many m/s, from this long before it to as long after."""
_STALE_S, _PUFFS_APART_S = 0.3, 0.15
_USUAL_DISTANCE = 30


class ImpactSystem(System):
    """Plays out each `Impact` at contact, and again in the replay."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._replaying: Play | None = None
        if Bursts not in world.root:  # now, since a change to the root paints the whole HUD again
            world.root.add(Bursts())
        connect = world.signals.connect
        connect(signals.BAT_MET, lambda hit: self._strike(world.single(Bat).swing, hit))
        connect(signals.REPLAY_START, lambda play: setattr(self, "_replaying", play))
        connect(signals.BOUNCE, self._on_touch)
        connect(signals.WALL, self._on_touch)
        connect(ball_turned, self._puff)

    def process(self, dt: float) -> None:
        if (play := self._replaying) and play.swing:
            at_bat = self.world.single(AtBat)
            if at_bat.phase is Phase.REPLAY and at_bat.picture_time >= play.swing.at:
                self._replaying = None
                self._strike(play.swing, play.hit, live=False)
        else:
            self.sleep(signals.REPLAY_START)

    def _strike(self, swing: Swing | None, hit: Hit | None, live: bool = True) -> None:
        if hit is None or swing is None or (contact := swing.contact) is None:
            return
        preferences = self.world.single(Preferences)
        color = TONES[preferences.color_blind_safe].green if contact.green else GOLD
        for _, (node, impact) in self.world.query(Node, Impact):
            weight: Weight = getattr(impact, "green" if contact.green else contact.grade.lower())
            if live:
                self.world.signals.emit(hit_stop, weight.hit_stop)
            sparks = node.find("Sparks")[Emitter]
            speed, colors = sparks.speed * (0.5 + weight.shake), (color, color, WHITE)
            emit(self.world, replace(sparks, count=weight.sparks, speed=speed, colors=colors), hit.origin)
            if not preferences.reduced_motion:
                flash = node.find("Flash")[Emitter]
                size = flash.size * (0.4 + weight.shake)
                emit(self.world, replace(flash, size=size, colors=(color,)), hit.origin)
                for _, (shake,) in self.world.query(Shake):
                    shake.strength = weight.shake

    def _puff(self, turn: FlightChange) -> None:
        """It grows with its distance from the camera, as the ball does."""
        pitch = self.world.single(AtBat).pitch
        if any(ball.id == turn.by for ball in pitch.effects) and not self._needs_a_puff(turn):
            return
        special = pitch.primary
        colors = (WHITE, special.tint) if special else (WHITE,)
        for _, (camera, _live) in self.world.query(Node, LiveCamera):
            for _, (node, _impact) in self.world.query(Node, Impact):
                puff = node.find("Puff")[Emitter]
                for place in {turn.position, turn.to}:
                    scale = math.sqrt(math.dist(camera.transform.position, place) / _USUAL_DISTANCE) + 0.01
                    sized = replace(puff, size=puff.size * scale, speed=puff.speed * scale, colors=colors)
                    emit(self.world, sized, place)

    def _needs_a_puff(self, turn: FlightChange) -> bool:
        """A special ball gets one for a split or a teleport, unless its scene shows those in its own way."""
        scene = self.world.single(BallScenes).special(turn.by)
        return (turn.kind == "split" or is_teleport(turn)) and not (scene and _hears_changes(scene.root))

    def _on_touch(self, touch: Touch) -> None:
        if touch.speed > _DUST_FROM:
            for _, (node, _impact) in self.world.query(Node, Impact):
                emit(self.world, node.find("Dust")[Emitter], touch.position)


class TurnSystem(System):
    """Emits `ball_turned` as the picture reaches each split, teleport and sharp turn, in a replay too."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._at_bat, self._hit = world.single(AtBat), world.single(HitFlight)
        self._flight: Flight | None = None
        self._turns: list[FlightChange] = []
        self._shown = 0.0

    def process(self, dt: float) -> None:
        if (flight := self._hit.flight) is not self._flight:
            self._flight, self._turns = flight, _plain_to_see(flight) if flight else []
        if flight and (self._turns or flight.steers):
            now = self._at_bat.picture_time - self._hit.start
            since, self._shown = max(self._shown, now - _STALE_S), now
            for turn in self._turns:
                if since < turn.time <= now:
                    self.world.signals.emit(ball_turned, turn)
        else:
            self._shown = 0
            self.sleep(*NEW_FLIGHT)


def _hears_changes(entity: Entity) -> bool:
    hears = any(each.signal.name == signals.FLIGHT_CHANGED.name for each in entity.connections)
    return hears or any(map(_hears_changes, entity.children.values()))


def _plain_to_see(flight: Flight) -> list[FlightChange]:
    """Picks out the turns that are seen as sudden. Of several that all but coincide, it keeps the first."""
    turns = (turn for ball in flight.balls for turn in ball.turns if _is_sudden(ball, turn))
    kept: list[FlightChange] = []
    for turn in sorted(turns, key=lambda turn: (turn.time, turn.kind != "split")):
        if not kept or turn.time > kept[-1].time + _PUFFS_APART_S:
            kept.append(turn)
    return kept


def _is_sudden(ball: Flight, turn: FlightChange) -> bool:
    if turn.seconds:  # a glide or a hover
        return False
    if turn.kind != "redirect" or is_teleport(turn):
        return turn.kind != "stop"
    before, after = (ball.position_at(turn.time + side) for side in (-_OVER_S, _OVER_S))
    return 2 * math.dist(between(before, after, 0.5), turn.position) / _OVER_S > _SHARP
