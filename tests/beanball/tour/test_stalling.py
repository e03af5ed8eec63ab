"""No item pays for striking out, fouling or taking pitches over and over."""

from dataclasses import replace

import pytest

from beanball.content import Content, GlobalOptions
from beanball.shop.library import tour_items
from rules.history import History, PastPlay
from rules.play import Result, Tally
from rules.swing import Hit, on_time_press
from tests.beanball.tour.tours import CONTENT, hit_in, round_with

BALL, STRIKE, WHIFF, FOUL = Result.BALL, Result.STRIKE, Result.WHIFF, Result.FOUL
STALLS = [BALL, FOUL, BALL, STRIKE, FOUL, WHIFF] * 7
"""Seven at-bats, each of which ends in a strikeout."""
NAMES = list(tour_items(Content(GlobalOptions())))


def stalled(items, results):
    """The history and the count after these plays, made with whatever balls the items add."""
    setup, tally = round_with(*items), Tally()
    for number, result in enumerate(results, 1):
        target = (0.6 if result is BALL else 0, 0.8)
        umpire = replace(setup, forced_target=target).umpire(CONTENT.effects, CONTENT.tuning)
        pitch, swing, hit = umpire.pitch(number), None, None
        if result in (WHIFF, FOUL):
            aim = pitch.target if result is FOUL else (1, 2)
            swing = umpire.swing(pitch, on_time_press(pitch, CONTENT.tuning.batting) + 0.03, aim, (0, 0))
            hit = Hit((0, 0.9, 0), 40, -5, -80) if result is FOUL else None
        play = umpire.decide(pitch, swing, hit, hit and umpire.flight(pitch, hit, swing), tally)
        setup, tally = replace(setup, history=setup.history.after(PastPlay.of(play))), play.tally
    return setup.history, tally


def worth(name, history, before):
    setup = round_with(name, history=history)
    awards = [hit_in(setup, direction, before=before).award for direction in (-25, 25)]
    return sum(each.score for each in awards), sum(each.coins for each in awards)


@pytest.mark.parametrize("name", NAMES)
def test_stalling_pays_nothing_and_leaves_an_item_no_better(name):
    history, tally = stalled([name], STALLS)
    assert (tally.score, tally.coins, tally.outs) == (0, 0, 7)
    fresh = worth(name, History(slots=5), Tally())
    next_round = History(earlier_rounds=history.this_round, slots=5)
    for later in (worth(name, history, tally), worth(name, next_round, Tally())):
        assert later[0] <= fresh[0] and later[1] <= fresh[1]


def test_patience_pays_within_the_at_bat_and_only_so_far():
    gains = {}
    for taken in (0, 3, 9):
        history, tally = stalled([], [BALL] * taken)
        gains[taken] = {name: worth(name, history, tally) for name in NAMES}
    assert gains[9] == gains[3]
    assert gains[3]["eagle-eye"] > gains[0]["eagle-eye"]
