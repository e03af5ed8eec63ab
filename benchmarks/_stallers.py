"""Bots that try to win a Tour by not hitting home runs. Each shops for the way that it plays."""

from beanball.derby.bot import SwingPlan
from beanball.games.tour.style import TourBot
from rules.pitch import Pitch
from rules.play import Tally
from rules.setup import RoundSetup

_OUTS_THROWN_AWAY = 4
_OUTS_KEPT = 3
_EARLY_S = 0.075
"""By this much, a swing pulls the ball foul."""


class StrikesOut(TourBot):
    """Takes every pitch until it has struck out a few times."""

    sample_pitches = 30

    def press(self, pitch: Pitch, plan: SwingPlan, setup: RoundSetup, tally: Tally) -> float | None:
        return None if tally.outs < _OUTS_THROWN_AWAY else super().press(pitch, plan, setup, tally)


class Fouls(TourBot):
    """Pulls the ball foul on purpose until it has two strikes."""

    sample_pitches = 30

    def press(self, pitch: Pitch, plan: SwingPlan, setup: RoundSetup, tally: Tally) -> float | None:
        pressed = super().press(pitch, plan, setup, tally)
        return max(pressed - _EARLY_S, 0) if pressed and tally.strikes < 2 else pressed


class WaitsForTwoStrikes(TourBot):
    """Takes every pitch until it has two strikes."""

    sample_pitches = 36

    def press(self, pitch: Pitch, plan: SwingPlan, setup: RoundSetup, tally: Tally) -> float | None:
        return None if tally.strikes < 2 else super().press(pitch, plan, setup, tally)


class PutsOffWinning(TourBot):
    """Once a hit like its last would win the round, takes pitches until it has few outs left."""

    def press(self, pitch: Pitch, plan: SwingPlan, setup: RoundSetup, tally: Tally) -> float | None:
        last = next((each.award.score for each in setup.history.this_round[::-1] if each.award.score), 0)
        nearly_won = tally.score + last + 1 >= (setup.goal.score or 0)
        stalls = nearly_won and (setup.goal.outs or 0) - tally.outs > _OUTS_KEPT
        return None if stalls else super().press(pitch, plan, setup, tally)


STALLERS = {
    "strikes out": StrikesOut,
    "fouls": Fouls,
    "waits for two strikes": WaitsForTwoStrikes,
    "puts off winning": PutsOffWinning,
}
