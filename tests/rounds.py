"""Shorthand for tests of the rules and of a round."""

from dataclasses import replace

from beanball.content import Content
from beanball.derby import round_setup
from beanball.lab.bench import lab_pitch
from components import signals
from engine.ecs.signals import Signal
from rules.inputs import held
from rules.luck import Luck, Stream
from rules.play import Tally
from rules.swing import hit_from, on_time_press, reach_of, swing_at
from rules.wall import Post, WallLine

CONTENT = Content()
TUNING = CONTENT.tuning
PEAPOD = CONTENT.batters.spec("peapod")
SANDLOT = CONTENT.parks.spec("sandlot-field")


def thrown(*balls, kind="fastball", seed=0):
    """Down the middle at full speed. Of two balls, the first is the pitcher's."""
    return lab_pitch(CONTENT, umpire_for(seed=seed), kind, balls)


def umpire_for(**choices):
    return round_setup(CONTENT, **choices).umpire(CONTENT.effects, TUNING)


def swung(pitch=None, *, late_ms=0, along=0, under=0, hold="", batter=PEAPOD):
    pitch = pitch or thrown()
    pressed = on_time_press(pitch, TUNING.batting) + late_ms / 1000
    aim = pitch.target[0] - along, pitch.target[1] - under
    tilt = held(hold) if isinstance(hold, str) else hold
    return swing_at(pitch, pressed, aim, tilt, batter, reach_of(batter, TUNING, pitch.hooks), TUNING.batting)


def hits(count, pitch=None, *, batter=PEAPOD, **errors):
    """One swing's hits, with the same luck from call to call."""
    pitch, luck = pitch or thrown(), Luck(0, Stream.HIT)
    swing = swung(pitch, batter=batter, **errors)
    return [hit_from(swing, pitch, batter, luck, TUNING.batting, pitch.hooks) for _ in range(count)]


def hit(pitch=None, **errors):
    return hits(1, pitch, **errors)[0]


def played(pitch=None, *, before=None, seed=1, **errors):
    pitch = pitch or thrown()
    swing = swung(pitch, **errors)
    return umpire_for(seed=seed).play(pitch, before or Tally(), swing.pressed, swing.aim, swing.hold)


def path_of(pitch, steps=100):
    return [pitch.position_at(pitch.flight_s * step / steps) for step in range(steps + 1)]


def way_at(pitch, s):
    """The share of the way that a pitch has covered at a share of its time."""
    return 1 + pitch.position_at(s * pitch.flight_s)[2] / TUNING.pitching.distance


def walled(*posts, **air):
    return replace(SANDLOT, wall=WallLine(tuple(Post(*post) for post in posts)), **air)


def heard(derby):
    """Gains each signal's name and payload, and the instant at which it was raised."""
    log = []
    for signal in vars(signals).values():
        if isinstance(signal, Signal):
            derby.world.signals.connect(
                signal, lambda value, name=signal.name: log.append((name, value, derby.at_bat.time))
            )
    return log


def inputs_in(log):
    return [value for name, value, _ in log if name == "input"]
