from dataclasses import replace

import pytest

from rules.flight import fly
from rules.play import Goal, Tally, decide
from rules.swing import Hit
from tests.rounds import SANDLOT, TUNING, swung, thrown

STRIKE = thrown()
BALL = replace(STRIKE, throw=replace(STRIKE.throw, target=(0.3, 0.8)))


def struck(mph, direction=0, green=False):
    hit = Hit(TUNING.flight.tee, mph, 27, direction)
    return STRIKE, swung(late_ms=0 if green else 20), hit, fly(hit, SANDLOT, TUNING.flight)


PLAYS = {
    "ball": (BALL, None, None, None),
    "taken": (STRIKE, None, None, None),
    "whiff": (BALL, swung(under=1), None, None),
    "foul": struck(90, 60),
    "green-foul": struck(90, 60, green=True),
    "fly": struck(90),
    "green-fly": struck(90, green=True),
    "short-homer": struck(100, 40),
    "homer": struck(117),
    "green-homer": struck(117, green=True),
}


def after(story):
    tally = Tally()
    for name in story.split():
        play = decide(*PLAYS[name], tally, TUNING.round)
        tally = play.tally
    return play


@pytest.mark.parametrize(
    ("story", "result", "outs", "strikes"),
    [
        ("ball ball ball ball ball", "ball", 0, 0),
        ("taken ball", "ball", 0, 1),
        ("taken whiff", "whiff", 0, 2),
        ("foul whiff taken", "strike", 1, 0),
        ("foul foul foul foul", "foul", 0, 2),
        ("foul foul foul foul foul", "foul", 1, 0),
        ("foul foul foul foul green-foul", "foul", 0, 2),
        ("taken fly", "out", 1, 0),
        ("taken green-fly", "safe", 0, 0),
        ("taken taken homer", "home_run", 0, 0),
    ],
)
def test_the_count(story, result, outs, strikes):
    play = after(story)
    assert (play.result, play.tally.outs, play.tally.strikes, play.made_out) == (
        result,
        outs,
        strikes,
        outs == 1,
    )


def test_the_score_is_feet_and_a_green_counts_twice():
    assert after("homer fly green-homer").tally.score == 457 * 3


def test_a_home_run_pays_more_for_green_distance_and_a_streak():
    plain = after("short-homer").coins
    assert after("green-fly").coins == 0 < plain < after("homer").coins < after("green-homer").coins
    assert after("short-homer ball short-homer").coins > after("short-homer whiff short-homer").coins == plain


def test_a_round_ends_on_its_quota_its_outs_or_its_pitches():
    goal = Goal(quota=2, outs=3)
    tallies = Tally(home_runs=1, outs=2), Tally(home_runs=2), Tally(outs=3)
    assert [(goal.over(tally), goal.won(tally)) for tally in tallies] == [
        (False, False),
        (True, True),
        (True, False),
    ]
    exact = replace(goal, pitches=9)
    assert not exact.over(Tally(pitches=8, home_runs=4, outs=4)) and exact.over(Tally(pitches=9))
    assert not Goal().over(Tally(pitches=999, outs=999))


@pytest.mark.parametrize(("streak", "coins"), [(0, 0), (1, 1), (2, 2), (3, 2), (40, 2)])
def test_a_streak_pays_a_coin_for_each_home_run_up_to_its_cap(streak, coins):
    play = decide(*struck(115), Tally(streak=streak), TUNING.round)
    assert dict(play.award.payments).get("STREAK", 0) == coins


def test_distance_pays_up_to_its_cap():
    play = decide(*struck(190), Tally(), TUNING.round)
    assert play.score > 600 and dict(play.award.payments)["DISTANCE"] == 2
