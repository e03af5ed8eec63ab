"""The bots that measure the Tour."""

import pytest

from beanball.games.tour.rehearsal import Rehearsal
from beanball.games.tour.style import Style, TourBot
from benchmarks._stallers import STALLERS
from benchmarks._tours import play_round
from rules.play import Result
from tests.beanball.tour.tours import CONTENT, sprint
from tests.games import bat


def with_goal(session, score):
    session.kind.adopt([session.kind.rounds[0].model_copy(update={"score": score, "outs": 6})])
    return session.kind


def test_the_quick_path_plays_as_the_game_does_with_flight_items_and_bonuses():
    real, quick = (sprint(seed=4, items=["compass", "tuning-fork", "hard-hat"]) for _ in range(2))
    for session in (real, quick):
        with_goal(session, 10**9)
    bat(real, "good")
    play_round(quick.kind, TourBot(CONTENT.tuning, "good", quick.setup, Style()), Rehearsal(CONTENT))
    played, rehearsed = (
        [(pitch.result, pitch.steps, pitch.payments, pitch.bonuses) for pitch in each.kind.rounds[0].pitches]
        for each in (real, quick)
    )
    assert played == rehearsed
    assert any(bonuses for *_, bonuses in played)


@pytest.mark.parametrize(
    ("name", "wasted"),
    [
        ("strikes out", Result.STRIKE),
        ("fouls", Result.FOUL),
        ("waits for two strikes", Result.STRIKE),
        ("puts off winning", Result.STRIKE),
    ],
)
def test_a_staller_wastes_pitches_in_its_own_way(name, wasted):
    tour = with_goal(sprint(), 2500)
    play_round(tour, STALLERS[name](CONTENT.tuning, "pro", tour.setup, Style()), Rehearsal(CONTENT))
    results = [pitch.result for pitch in tour.rounds[0].pitches]
    assert results.count(wasted) > len(results) / 3
    assert Result.HOME_RUN in results
