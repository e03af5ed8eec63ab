"""The words for what a play came to."""

from components.calls import Call, call_of
from components.palette import GOLD, MIST, ORANGE, WHITE, Tones
from rules.play import Cost, Play, Result, solids_reason
from systems.hud.place_words import place_of, prizes_of
from systems.hud.words import Words, way_off

_SAME_INSTANT_S = 1e-6
_NUMBERS = {1: "ONE", 2: "TWO", 3: "THREE", 4: "FOUR", 5: "FIVE", 6: "SIX", 7: "SEVEN", 8: "EIGHT"}
_SHAPES = (8, "GROUNDER"), (20, "LINE DRIVE"), (45, "FLY BALL")
"""Each with the launch angle that it stays under."""
_LET_OFF = {Result.WHIFF: "MISS", Result.STRIKE: "NO STRIKE", Result.FOUL: "FOUL BALL"}
_COSTS = {Cost.STRIKE: "A STRIKE", Cost.FOUL: "A FOUL"}


def call_words(play: Play, tones: Tones, seen_s: float = 0) -> Words:
    """The umpire's call and the reason for it. Words that a hook gave the award come first.

    It names only what the hit met up to the call, or in the `seen_s` after contact that have been shown.
    """
    flight, award = play.flight, play.award
    until = max(seen_s, flight.called_s + _SAME_INSTANT_S) if flight else 0
    title, line, color = _usual_words(play, tones, place_of(flight, until) if flight else "")
    notes = [line, *_losses(play)]
    # The rules name every target at once, even one that the ball has yet to reach.
    reason = "" if flight and award.reason == solids_reason(flight) else award.reason
    if award.call or reason:
        # The usual call stays under a ball's own, which may not say what it cost.
        notes = [reason or (title if award.call != title else line)]
    notes += prizes_of(flight, until) if flight and not play.is_test else ()
    return Words(award.call or title, ", ".join(filter(None, notes)), color)


def _usual_words(play: Play, tones: Tones, place: str) -> Words:
    result, what = play.result, _what_happened(play, place)
    match call_of(play):
        case Call.HOME_RUN:
            balls = _home_run_balls(play)
            return Words(
                f"{_NUMBERS.get(balls, balls)} HOME RUNS!" if balls > 1 else "HOME RUN!",
                _home_run_line(play, place if result is Result.HOME_RUN else what),
                tones.green if play.green else GOLD,
            )
        case Call.OUT if play.award.cost is Cost.STRIKE:
            strikes = play.before.strikes + 1
            return Words(f"STRIKE {_NUMBERS.get(strikes, strikes)}", what, tones.bad)
        case Call.OUT if play.award.cost is Cost.FOUL:
            return Words("FOULED OUT", what, ORANGE)
        case Call.OUT:
            usual = result is Result.OUT
            return Words("OUT", what if usual else f"{what}, AND IT COSTS AN OUT", tones.bad)
        case Call.STRIKE:
            return Words("STRIKE", f"{what}, ONLY A STRIKE" if result is Result.OUT else what, tones.bad)
        case Call.FOUL:
            return Words("FOUL BALL", what if result is Result.FOUL else f"{what}, CALLED FOUL", ORANGE)
        case Call.BALL:
            return Words("BALL", "GOOD EYE", WHITE)
        case Call.DISALLOWED:
            return Words("NO HOME RUN", "IT DOES NOT COUNT", MIST)
        case Call.LET_OFF:
            line = ", ".join(filter(None, (place, _let_off_line(play))))
            return Words(_LET_OFF.get(result, "SAFE"), line, tones.green if play.hit else WHITE)


def _home_run_balls(play: Play) -> int:
    """Counts the balls of a split hit that left the park, as far as they count."""
    balls = sum(ball.home_run for ball in play.flight.balls) if play.flight else 0
    return balls if play.is_test else min(balls, play.award.home_runs)


def _home_run_line(play: Play, what: str) -> str:
    count, streak = play.award.home_runs, play.tally.streak
    cost = "AN OUT" if play.made_out else _COSTS.get(play.award.cost)
    balls, times = _home_run_balls(play), "TWICE" if count == 2 else f"{count} TIMES"
    notes = (
        what if balls < 2 else "",
        "" if count <= max(balls, 1) else f"THEY COUNT AS {count}" if balls > 1 else f"COUNTS {times}",
        f"{streak} IN A ROW" if streak > 1 and not play.is_test else "",
        f"BUT IT COSTS {cost}" if cost else "",
    )
    return ", ".join(filter(None, notes))


def _let_off_line(play: Play) -> str:
    if play.result is Result.SAFE or (play.green and play.result is Result.FOUL):
        return "A GREEN NEVER COSTS AN OUT"
    wiped = play.before.strikes > play.tally.strikes
    return "THE COUNT STARTS AGAIN" if wiped else "IT COSTS NOTHING"


def _what_happened(play: Play, place: str) -> str:
    swing, hit, flight = play.swing, play.hit, play.flight
    if hit is None or flight is None:
        if swing is None:
            return "TAKEN"
        return "SWUNG ON TIME" if swing.on_time else f"SWUNG {way_off(swing)}"
    if play.result is Result.FOUL and swing and not swing.on_time:
        return f"TOO {way_off(swing)}"
    if place or play.result is Result.FOUL:
        return place or "IT ENDED OUTSIDE THE LINE"
    if flight.wall:
        return "OVER THE WALL" if flight.cleared else "OFF THE WALL"
    return next((name for highest, name in _SHAPES if hit.launch < highest), "POP-UP")


def _losses(play: Play) -> list[str]:
    changes = {"COIN": play.coins, "HOME RUN": play.award.home_runs, "POINT": play.score}
    return [f"{-by:,} {name}{'S' * (by < -1)} LOST" for name, by in changes.items() if by < 0]
