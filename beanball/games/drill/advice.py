"""What to tell a batter whose play fell short of a drill's conditions."""

from components.triggers import When
from rules.maths import FOOT
from rules.play import Result
from rules.swing import Swing, Zone
from systems.triggers.conditions import Moment, unmet

_RESULTS = {
    Result.HOME_RUN: "TOO FAR",
    Result.SAFE: "IT STAYED IN THE PARK",
    Result.OUT: "IT STAYED IN THE PARK",
    Result.FOUL: "FOUL",
}


def fault_of(when: When, moment: Moment) -> str:
    """The first thing that was wrong with a play, in a few words. Empty if it meets the conditions."""
    play, swing, failed = moment.play, moment.play.swing, set(unmet(when, moment))
    if swing and not play.pitch.is_strike:
        return "LET THAT ONE GO"
    if not failed:
        return ""
    if swing is None:
        return "TAKE A SWING"
    if "holding" in failed:
        return "HOLD NOTHING" if when.holding == "nothing" else f"KEEP HOLDING {when.holding}".upper()
    if "late_ms" in failed:
        return _timing(swing)
    if not (swing.contact and play.hit and play.flight):
        return _aim(swing) if swing.on_time else _timing(swing)
    if failed & {"zones", "green"}:
        return _timing(swing) if "zones" not in failed and swing.contact.zone is Zone.PERFECT else _aim(swing)
    for name, value, too_little, too_much in (
        ("launch", play.hit.launch, "TOO LOW", "TOO HIGH"),
        ("toward", play.hit.direction, "TOO FAR LEFT", "TOO FAR RIGHT"),
        ("feet", play.flight.distance / FOOT, "TOO SHORT", "TOO FAR"),
        ("mph", play.hit.mph, "TOO SOFT", "TOO HARD"),
    ):
        if name in failed:
            return too_little if value < getattr(when, name)[0] else too_much
    return _RESULTS[play.result] if "results" in failed else "NOT THIS TIME"


def _timing(swing: Swing) -> str:
    return f"{abs(swing.late_ms):.0f} MS {'LATE' if swing.late_ms > 0 else 'EARLY'}"


def _aim(swing: Swing) -> str:
    if abs(swing.under) > swing.reach:
        return "AIM HIGHER" if swing.under > 0 else "AIM LOWER"
    return "AIM FURTHER RIGHT" if swing.along > 0 else "AIM FURTHER LEFT"
