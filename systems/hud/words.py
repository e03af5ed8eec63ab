"""What the HUD says about a swing."""

from typing import NamedTuple

from components.palette import MIST, ORANGE, WHITE, Tones
from engine import Vec3
from rules.maths import third_at
from rules.play import Play
from rules.swing import Grade, Swing, Zone
from rules.units import Units

_ON_TARGET = 0.03
"""Metres. A miss that was aimed this well is all in the timing."""
_FIELDS = {"left": "PULL", "centre": "CENTRE", "right": "OPPO"}
_INCH = 0.0254


class Words(NamedTuple):
    """A heading, the smaller line under it, and their colour."""

    title: str
    line: str
    color: Vec3


def swing_words(play: Play, tones: Tones) -> Words:
    """How good the swing was. Timing that sent the ball foul leads, and the grade follows it."""
    swing = play.swing
    if swing is None:
        return Words("TEST HIT", "", MIST)
    if (contact := swing.contact) is None:
        return Words("MISS", "", tones.bad)
    if not swing.on_time:
        return Words(f"TOO {way_off(swing)}", f"{contact.grade.value} CONTACT", ORANGE)
    if contact.green:
        return Words("GREEN!", "", tones.green)
    colors = {
        Grade.PERFECT: tones.perfect,
        Grade.GREAT: tones.nice,
        Grade.GOOD: WHITE,
        Grade.WEAK: tones.sour,
    }
    return Words(contact.grade.value, "", colors[contact.grade])


def way_off(swing: Swing) -> str:
    return "LATE" if swing.late_ms > 0 else "EARLY"


def timing_of(swing: Swing) -> str:
    ms = round(swing.late_ms)
    return f"{abs(ms):,} MS {way_off(swing)}" if ms else "DEAD ON"


def field_of(direction: float) -> str:
    """Names the field that a hit went to. Every batter is right-handed, so left field is the pull side."""
    return _FIELDS[third_at(direction)]


def aim_of(swing: Swing, units: Units) -> str:
    """Describes where the ball met the bat, or how the bat missed it."""
    along_the_bat = f"{_gap(swing.along, units)} TOWARD THE {'TIP' if swing.along > 0 else 'HANDS'}"
    if swing.contact is not None:
        return "SWEET SPOT" if swing.contact.zone is Zone.PERFECT else along_the_bat
    if max(abs(swing.along), abs(swing.under)) < _ON_TARGET:
        return "ON TARGET"
    if abs(swing.under) > swing.reach or abs(swing.under) > abs(swing.along):
        return f"{_gap(swing.under, units)} {'UNDER' if swing.under > 0 else 'OVER'} THE BALL"
    return along_the_bat


def _gap(metres: float, units: Units) -> str:
    size, name = (0.01, "CM") if units.metric else (_INCH, "IN")
    return f"{max(round(abs(metres) / size), 1)} {name}"
