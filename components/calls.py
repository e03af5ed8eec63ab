"""What a play came to, for all that shows or sounds it. A hook can make that differ from its result."""

from enum import Enum, auto

from rules.play import Cost, Goal, Play, Result, Tally


class Call(Enum):
    """The one thing about a play that a spectator would answer to."""

    HOME_RUN = auto()
    OUT = auto()
    STRIKE = auto()
    FOUL = auto()
    BALL = auto()
    LET_OFF = auto()
    """It would usually cost something, and did not."""
    DISALLOWED = auto()
    """It cleared the wall, and counted for nothing."""


_FOR_A_TEST_HIT = {Result.HOME_RUN: Call.HOME_RUN, Result.FOUL: Call.FOUL}
_BY_COST = {Cost.STRIKE: Call.STRIKE, Cost.FOUL: Call.FOUL}
_AT_NO_COST = {Result.BALL: Call.BALL, Result.HOME_RUN: Call.DISALLOWED}


def call_of(play: Play) -> Call:
    """Names a play's call, from its award and tally. A test hit has neither, so it is called as it flew."""
    if play.is_test:
        return _FOR_A_TEST_HIT.get(play.result, Call.OUT)
    if play.award.home_runs > 0:
        return Call.HOME_RUN
    if play.made_out:
        return Call.OUT
    return _BY_COST.get(play.award.cost) or _AT_NO_COST.get(play.result, Call.LET_OFF)


def on_last_out(goal: Goal, tally: Tally) -> bool:
    """Whether one more out ends the round; or, in a round of so many pitches, one more pitch."""
    if goal.pitches is not None:
        return tally.pitches == goal.pitches - 1
    return goal.outs is not None and tally.outs == goal.outs - 1
