"""What the HUD says about a play."""

from components.palette import GOLD, MIST, ORANGE, WHITE, Tones
from engine.values import Vec3
from rules.play import Play, Result
from rules.swing import Grade, Swing, Zone

_ON_TARGET = 0.03
"""Metres. A miss that was aimed this well is all in the timing."""


def grade_of(play: Play, tones: Tones) -> tuple[str, Vec3]:
    """How good the swing was."""
    if play.swing is None:
        return "TEST HIT", MIST
    if (contact := play.swing.contact) is None:
        return "MISS", tones.bad
    if contact.green:
        return "GREEN!", tones.green
    colors = {
        Grade.PERFECT: tones.perfect,
        Grade.GREAT: tones.nice,
        Grade.GOOD: WHITE,
        Grade.WEAK: tones.sour,
    }
    return contact.grade.value, colors[contact.grade]


def timing_of(swing: Swing) -> str:
    ms = round(swing.late_ms)
    return f"{abs(ms):,} MS {'LATE' if ms > 0 else 'EARLY'}" if ms else "DEAD ON"


def aim_of(swing: Swing) -> str:
    """Where the ball was on the bat, or how the bat missed it."""
    along_the_bat = f"{abs(swing.along) * 100:.0f} CM TOWARD THE {'TIP' if swing.along > 0 else 'HANDS'}"
    if swing.contact is not None:
        return "SWEET SPOT" if swing.contact.zone is Zone.PERFECT else along_the_bat
    if max(abs(swing.along), abs(swing.under)) < _ON_TARGET:
        return "ON TARGET"
    if abs(swing.under) > swing.reach or abs(swing.under) > abs(swing.along):
        return f"{abs(swing.under) * 100:.0f} CM {'UNDER' if swing.under > 0 else 'OVER'} THE BALL"
    return along_the_bat


def call_of(play: Play, tones: Tones) -> tuple[str, str, Vec3]:
    """The umpire's call, the reason for it, and its colour."""
    swing, flight = play.swing, play.flight
    strike = "STRIKE THREE" if play.made_out else "STRIKE"
    match play.result:
        case Result.HOME_RUN:
            streak = f"{play.tally.streak} IN A ROW" if play.tally.streak > 1 else ""
            return "HOME RUN!", streak, tones.green if play.green else GOLD
        case Result.SAFE:
            return "SAFE", "A GREEN NEVER COSTS AN OUT", tones.green
        case Result.FOUL:
            why = f"TOO {_way(swing)}" if swing and not swing.on_time else "IT ENDED OUTSIDE THE LINE"
            return "FOULED OUT" if play.made_out else "FOUL BALL", why, ORANGE
        case Result.WHIFF if swing is not None:
            return strike, "SWUNG ON TIME" if swing.on_time else f"SWUNG {_way(swing)}", tones.bad
        case Result.OUT if flight is not None and play.hit is not None:
            return "OUT", "OFF THE WALL" if flight.wall else _shape_of(play.hit.launch), tones.bad
        case Result.BALL:
            return "BALL", "GOOD EYE", WHITE
    return strike, "TAKEN", tones.bad


def _way(swing: Swing) -> str:
    return "LATE" if swing.late_ms > 0 else "EARLY"


def _shape_of(launch: float) -> str:
    for highest, name in ((8, "GROUNDER"), (20, "LINE DRIVE"), (45, "FLY BALL")):
        if launch < highest:
            return name
    return "POP-UP"
